import { useState } from 'react'
import {
  DestructibleTerrain,
  TerrainMinimap,
  useTerrainState,
  type MinimapMarker,
  type TerrainHandle,
  type TerrainMinimapProps,
} from 'react-destructible-terrain'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'

/** Renders again only when the whole percentage changes. */
function LandLeft({ land }: { land: TerrainHandle | null }) {
  const percent = useTerrainState(land, (terrain) => Math.round((100 * terrain.area) / terrain.initialArea))
  return <output>{percent ?? '…'}% left</output>
}

export function Minimap(props: Omit<TerrainMinimapProps, 'source'>) {
  // In state, not in a ref, so that the DOM hears when the terrain has mounted.
  const [land, setLand] = useState<TerrainHandle | null>(null)
  const [markers, setMarkers] = useState<MinimapMarker[]>([])

  function strike(position: { x: number; y: number }) {
    land?.explode(position, { radius: 1.8 })
    setMarkers([{ position, color: '#ff5a4d', label: 'Last strike' }])
  }

  return (
    <Stage
      hint="Click the land, or the minimap."
      controls={
        <>
          <LandLeft land={land} />
          <TerrainMinimap
            {...props}
            source={land}
            markers={markers}
            onPick={strike}
            style={{ width: 200, background: '#32436b' }}
          />
        </>
      }
    >
      <DestructibleTerrain ref={setLand} src={level()} onClick={({ point }) => strike(point)} />
    </Stage>
  )
}
