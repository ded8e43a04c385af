import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  fieldTerrain,
  TerrainFire,
  TerrainFluids,
  type FluidKind,
  type Shape,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { Drag, Stage, Tools } from '../stage/Stage.js'
import { textured, turf } from '../stage/strata.js'

const KINDS: Record<string, FluidKind> = {
  lava: { density: 3, viscosity: 0.6, color: '#ff5a1f', fire: 'ignites', reacts: { water: { material: 'obsidian' } } },
  acid: { density: 1.2, color: '#8bea2e', dissolves: { soil: 30, wood: 40, sand: 30, obsidian: 8 } },
  oil: { density: 0.7, viscosity: 0.3, color: '#7a5a8c', fire: 'burns' },
}

/** Three hollows in a tank of rock, and a jetty over one. This is in map pixels. */
function buildTank() {
  const terrain = fieldTerrain((x, y) => y - 425 + 55 * Math.cos(x / 54.3), {
    width: 1024,
    height: 576,
    veins: { rock: (_, y) => y - 552 },
    materials: { wood: { burnSpeed: 30 }, obsidian: {}, sand: {} },
    islands: 'detach',
  })
  terrain.fill(box([853, 352], 300, 14), { material: 'wood' })
  for (const x of [740, 853, 966]) terrain.fill(capsule([x, 310], [x, 490], 7), { material: 'wood' })
  return terrain.clone()
}

function fillHollows({ fluids }: TerrainHandle) {
  fluids?.pour(box([-10.7, -5], 9, 2.6), 'water')
  fluids?.pour(box([0, -5], 9, 2.6), 'lava')
  fluids?.pour(box([10.7, -5], 9, 2.6), 'oil')
}

const pour = (kind: string) => (land: TerrainHandle, shape: Shape) => land.fluids?.pour(shape, kind)
const BRUSHES = {
  Water: pour('water'),
  Lava: pour('lava'),
  Acid: pour('acid'),
  Oil: pour('oil'),
  Sand: pour('sand'),
  Fire: (land, shape) => land.fire?.ignite(shape),
  Wood: (land, shape) => land.fill(shape, { material: 'wood' }),
  Dig: (land, shape) => land.withDebris.carve(shape),
} satisfies Record<string, (land: TerrainHandle, shape: Shape) => unknown>
type Brush = keyof typeof BRUSHES

export function Sandbox({ radius = 0.35 }) {
  const [terrain] = useState(buildTank)
  const land = useRef<TerrainHandle>(null)
  const [brush, setBrush] = useState<Brush>('Water')
  const looks = {
    soil: turf(10),
    rock: textured('stone'),
    wood: textured('wood', { outlineColor: '#1a1210' }),
    obsidian: textured('basalt', { size: 96 }),
    sand: { color: '#e3c07b' },
  }
  function reset() {
    land.current?.reset()
    if (land.current) fillHollows(land.current)
  }
  return (
    <Stage
      sky="night"
      hint="Hold to pour. Try water on lava, fire on oil, and acid on anything."
      controls={
        <>
          <Tools names={Object.keys(BRUSHES) as Brush[]} tool={brush} onChoose={setBrush} />
          <button onClick={reset}>Reset</button>
        </>
      }
    >
      <Physics>
        <DestructibleTerrain
          ref={land}
          src={terrain}
          looks={looks}
          outlineWidth={2}
          debris={{ settleAfter: 1 }}
          onReady={fillHollows}
        >
          <TerrainFluids kinds={KINDS} />
          <TerrainFire />
        </DestructibleTerrain>
        <Drag onStroke={(from, to) => land.current && BRUSHES[brush](land.current, capsule(from, to, radius))} />
      </Physics>
    </Stage>
  )
}
