import { useFrame } from '@react-three/fiber'
import { useRef, useState } from 'react'
import {
  box,
  capsule,
  DestructibleTerrain,
  Terrain,
  TerrainFluids,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { disc, drawing, earth, shape, Sprite, stones } from '../stage/art.js'
import { Drag, Stage } from '../stage/Stage.js'

const flower = (petals: string) =>
  drawing(96, 160, (pen) => {
    shape(pen, 'M48 158V50', 'transparent', '#3f8f3a', 7)
    shape(pen, 'M48 120q-34 0 -38 -30q34 0 38 30q4 -40 38 -40q-4 36 -38 40', '#5cb84a', '#2f6d2c')
    for (let i = 0; i < 8; i++)
      shape(pen, disc(48 + 24 * Math.cos(i * 0.785), 42 + 24 * Math.sin(i * 0.785), 13), petals, '#00000040', 2)
    shape(pen, disc(48, 42, 16), '#ffd23f', '#b07514')
  })
const pictures = { thirsty: flower('#b9ad94'), watered: flower('#ff6fa5'), burnt: flower('#2b2630') }

/** In map pixels: a pond above, a bed of rock below, and two pockets between them. */
function buildLevel() {
  const terrain = Terrain.fromPolygons(
    [
      [
        [0, 70],
        [1024, 70],
        [1024, 576],
        [0, 576],
      ],
    ],
    { width: 1024, height: 576 },
  )
  const rock = { material: 'rock', paint: 'stones', over: 'all' } as const
  terrain.fill(box([512, 72], 1024, 16), { paint: '#69b843', over: 'all' })
  terrain.carve(capsule([130, 165], [330, 165], 62))
  terrain.carve(capsule([470, 300], [590, 310], 42))
  terrain.carve(capsule([770, 220], [880, 210], 40))
  terrain.carve(capsule([800, 465], [880, 465], 72))
  terrain.fill(capsule([150, 350], [340, 310], 16), rock)
  terrain.fill(capsule([620, 150], [680, 230], 14), rock)
  terrain.fill(capsule([760, 545], [920, 545], 16), rock)
  return terrain.clone()
}

const KINDS = { water: { color: '#38b6ff' }, lava: { density: 3, viscosity: 0.8, color: '#ff5a1f' } }
const BED = { x: 10.25, y: -7.5 }

function pour({ fluids }: TerrainHandle) {
  fluids?.pour(box([-9, 3], 11, 4.2))
  fluids?.pour(box([0.5, -1.1], 7, 2.8), 'lava')
  fluids?.pour(box([9.8, 1.9], 7, 2.4), 'lava')
}

type Outcome = keyof typeof pictures

function Puzzle({ outcome, onOutcome }: { outcome: Outcome; onOutcome: (outcome: Outcome) => void }) {
  const [terrain] = useState(buildLevel)
  const land = useRef<TerrainHandle>(null)
  useFrame(() => {
    const fluids = land.current?.fluids
    // Lava may creep in under the water, or stop just beside the stem.
    const near = [-0.6, -0.3, 0, 0.3, 0.6].flatMap((x) =>
      [0.05, 0.3, 1, 2].map((y) => fluids?.at([BED.x + x, BED.y + y])),
    )
    if (near.includes('lava')) onOutcome('burnt')
    else if (outcome === 'thirsty' && fluids?.at([BED.x, BED.y + 1]) === 'water') onOutcome('watered')
  })
  return (
    <>
      <DestructibleTerrain ref={land} src={terrain} art={earth()} paints={{ stones: stones() }} onReady={pour}>
        <TerrainFluids kinds={KINDS} />
      </DestructibleTerrain>
      <mesh position={[0, -1.1, -1]}>
        <planeGeometry args={[32, 15.8]} />
        <meshBasicMaterial color="#4a3327" />
      </mesh>
      <Sprite image={pictures[outcome]()} width={1.9} position={[BED.x, BED.y + 1.5, -0.1]} />
      <Drag onStroke={(from, to) => land.current?.carve(capsule(from, to, 0.5))} />
    </>
  )
}

const HINTS = {
  thirsty: 'Drag to dig a channel from the pond to the flower. Keep clear of the lava.',
  watered: 'The flower is watered.',
  burnt: 'The lava has reached the flower.',
}

export function WaterTheFlower() {
  const [round, setRound] = useState(0)
  const [outcome, setOutcome] = useState<Outcome>('thirsty')
  const again = () => {
    setRound(round + 1)
    setOutcome('thirsty')
  }
  return (
    <Stage hint={HINTS[outcome]} controls={<button onClick={again}>Start again</button>}>
      <Puzzle key={round} outcome={outcome} onOutcome={setOutcome} />
    </Stage>
  )
}
