import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { box, capsule, circle, DestructibleTerrain, stamp, type TerrainHandle } from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Anywhere } from '../stage/Anywhere.js'
import { bricks, girder, star } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Stage } from '../stage/Stage.js'
import { Toys } from '../stage/toys.js'

const TOOLS = {
  Girder: (land, at, angle) => land.fill(box(at, 5, 0.55, angle), { paint: 'girder', material: 'object' }),
  'Girder, only where it fits': (land, at, angle) =>
    land.overlaps(box(at, 5, 0.55, angle)) || land.fill(box(at, 5, 0.55, angle), { paint: 'girder' }),
  'Dirt ball': (land, at) => land.fill(circle(at, 1.4)),
  'Brick vein': (land, at) => land.fill(circle(at, 1.4), { paint: 'bricks', over: 'land' }),
  'Star stamp': (land, at, angle) => land.fill(stamp(star(), at, { angle }), { paint: 'star', over: 'all' }),
  'Star cutter': (land, at, angle) => land.carve(stamp(star(), at, { angle })),
  Blast: (land, at) => land.explode(at, { radius: 1.4 }),
} satisfies Record<string, (land: TerrainHandle, at: Vector3, angle: number) => unknown>

export function Building({ degrees }: { degrees: number }) {
  const land = useRef<TerrainHandle>(null)
  const [tool, setTool] = useState<keyof typeof TOOLS>('Girder')
  return (
    <Stage
      hint="Click anywhere to build. Bury a crate and it is lifted out."
      controls={
        <select aria-label="Tool" value={tool} onChange={(event) => setTool(event.target.value as typeof tool)}>
          {Object.keys(TOOLS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      }
    >
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={level({ seed: 3 })}
          paints={{ girder: girder(), bricks: bricks(), star: star() }}
          onReady={(handle) => {
            handle.fill(box([-10, 3], 6, 0.55, -0.2), { paint: 'girder' })
            handle.fill(stamp(star(), [-7, -4], { angle: 0.3 }), { paint: 'star', over: 'all' })
            handle.fill(capsule([-2, -6], [3, -5], 1), { paint: 'bricks', over: 'land' })
          }}
        />
        <Anywhere
          onClick={({ point }) => land.current && TOOLS[tool](land.current, point, (degrees * Math.PI) / 180)}
        />
        <Toys count={6} />
      </Physics>
    </Stage>
  )
}
