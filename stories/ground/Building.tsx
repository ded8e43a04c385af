import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { box, capsule, circle, DestructibleTerrain, stamp, type TerrainHandle } from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Anywhere, Stage } from '../stage/Stage.js'
import { bricks, disc, drawing, earth, girder, level, shape, Toys } from '../stage/art.js'

const star = drawing(96, 96, (pen) => {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const radius = i % 2 ? 20 : 44
    return `${48 + radius * Math.sin((i * Math.PI) / 5)} ${51 - radius * Math.cos((i * Math.PI) / 5)}`
  })
  shape(pen, `M${corners.join('L')}z`, '#ffd23f', '#c9861a', 5)
  shape(pen, disc(41, 48, 3) + disc(55, 48, 3), '#5b3a12')
  shape(pen, 'M42 57q6 6 12 0', 'transparent', '#5b3a12', 2.5)
})

const TOOLS = {
  Girder: (land, at, angle) => land.fill(box(at, 5, 0.55, angle), { paint: 'girder', material: 'object' }),
  'Girder, only where it fits': (land, at, angle) =>
    land.overlaps(box(at, 5, 0.55, angle)) || land.fill(box(at, 5, 0.55, angle), { paint: 'girder' }),
  'Dirt ball': (land, at) => land.fill(circle(at, 1.4), { material: 'dirt' }),
  'Brick vein': (land, at) => land.fill(circle(at, 1.4), { paint: 'bricks', over: 'land' }),
  'Star stamp': (land, at, angle) => land.fill(stamp(star(), at, { angle }), { paint: 'star', over: 'all' }),
  'Star cutter': (land, at, angle) => land.carve(stamp(star(), at, { angle })),
  Blast: (land, at) => land.explode(at, { radius: 1.4 }),
} satisfies Record<string, (land: TerrainHandle, at: Vector3, angle: number) => unknown>

export function Building({ degrees = 20 }) {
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
          islands="detach"
          materials={{ dirt: {} }}
          looks={{ dirt: { texture: earth(), topping: { color: '#69b843', width: 8 } } }}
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
