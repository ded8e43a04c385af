import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  capsule,
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  polygon,
  TerrainFire,
  TerrainFluids,
  type Shape,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Drag, Stage, Tools } from '../stage/Stage.js'
import { textured, turf } from '../stage/strata.js'

/** In map pixels. */
function buildFort() {
  const terrain = fieldTerrain((x, y) => y - 470 - Math.max(0, Math.abs(x - 512) - 380) ** 2 / 500, {
    width: 1024,
    height: 576,
    materials: { wood: { burnSpeed: 12 }, thatch: { burnSpeed: 50 }, rope: { burnSpeed: 90 }, stone: {} },
    islands: 'detach',
    anchors: ['bottom'],
  })
  const build = (material: string, ...shapes: Shape[]) => shapes.map((shape) => terrain.fill(shape, { material }))
  const roof = (x: number, y: number, half: number) => polygon([[x - half, y], [x, y - 0.7 * half], [x + half, y]]) // prettier-ignore
  for (const x of [250, 774]) {
    build('stone', box([x, 456], 130, 32))
    build('wood', box([x - 44, 315], 14, 252), box([x + 44, 315], 14, 252), box([x, 268], 136, 36))
    build('wood', capsule([x - 44, 434], [x + 44, 290], 4), capsule([x + 44, 434], [x - 44, 290], 4))
    build('thatch', roof(x, 192, 82))
  }
  build('wood', box([512, 336], 440, 14), box([512, 300], 150, 60))
  for (let x = 332; x < 700; x += 40) if (Math.abs(x - 512) > 50) build('wood', capsule([x, 310], [x, 474], 8))
  build('thatch', roof(512, 272, 110))
  terrain.carve(circle([512, 302], 14))
  // A weight on a hoist.
  build('wood', box([880, 256], 90, 10))
  build('rope', box([912, 305], 4, 92))
  build('stone', box([912, 368], 44, 40))
  return terrain.clone()
}

/** `seconds` is 0 at a press. */
const TOOLS = {
  Torch: (land, at) => land.fire?.ignite(circle(at, 0.3)),
  Water: (land, at) => land.fluids?.pour(circle(at, 0.35)),
  Firebomb: (land, at, seconds) => seconds === 0 && land.explode(at, { radius: 1.1, knockback: 4, ignite: true }),
} satisfies Record<string, (land: TerrainHandle, at: Vector3, seconds: number) => unknown>

export function Fort({ burnTime = 5, color = '#ff6a14', smoke = true }) {
  const [terrain] = useState(buildFort)
  const land = useRef<TerrainHandle>(null)
  const [tool, setTool] = useState<keyof typeof TOOLS>('Torch')
  const looks = {
    soil: turf(),
    wood: textured('wood', { outlineColor: '#1a1210' }),
    thatch: textured('wood', { color: '#ffe27a', size: 64, emissive: '#3a2c08', outlineColor: '#1a1210' }),
    rope: { color: '#e0c48c' },
    stone: textured('stone'),
  }
  return (
    <Stage
      sky="dusk"
      hint="Set the fort alight with the torch. Then hold the water over it, and save what you can."
      controls={
        <>
          <Tools names={['Torch', 'Water', 'Firebomb']} tool={tool} onChoose={setTool} />
          <button onClick={() => land.current?.reset()}>Rebuild</button>
        </>
      }
    >
      <Physics>
        <DestructibleTerrain ref={land} src={terrain} looks={looks} outlineWidth={2}>
          <TerrainFire burnTime={burnTime} color={color} smoke={smoke} />
          <TerrainFluids open={['left', 'right']} />
        </DestructibleTerrain>
        <Drag onStroke={(_, at, seconds) => land.current && TOOLS[tool](land.current, at, seconds)} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
