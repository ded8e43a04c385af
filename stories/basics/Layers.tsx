import { useRef, useState } from 'react'
import {
  circle,
  DestructibleTerrain,
  Terrain,
  type DestructibleTerrainProps,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

const VIEWS = ['art', 'holes', 'outlines', false] as const

function cratered() {
  const terrain = Terrain.fromImage(level())
  for (const [x, y, radius] of [
    [250, 380, 60],
    [520, 270, 75],
    [600, 330, 50],
    [830, 430, 55],
  ])
    terrain.carve(circle([x, y], radius))
  return terrain
}

type PanelProps = DestructibleTerrainProps & { src: Terrain }

function Panel(props: PanelProps) {
  const land = useRef<TerrainHandle>(null)
  return (
    <DestructibleTerrain
      ref={land}
      art={level()}
      width={16}
      onClick={(event) => land.current?.carve(circle(event.point, 0.7))}
      {...props}
    />
  )
}

/** Four components show one `Terrain`, so a click on any of them shows in all. */
export function Layers({ outlineWidth }: { outlineWidth: number }) {
  const [terrain] = useState(cratered)
  return (
    <Stage hint="Art, holes, outlines and the result. Click the land in any of them." view={[33, 20.5]}>
      {VIEWS.map((view, i) => (
        <Panel
          key={i}
          src={terrain}
          debug={view}
          outlineWidth={outlineWidth}
          position={[i % 2 ? 8.15 : -8.15, i < 2 ? 3.8 : -5.5, 0]}
        />
      ))}
    </Stage>
  )
}
