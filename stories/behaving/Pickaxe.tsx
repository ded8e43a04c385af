import { useFrame } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  circle,
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  noise,
  type TerrainHandle,
} from 'react-destructible-terrain'
import type { Group, Vector3 } from 'three'
import { Drag, Stage } from '../stage/Stage.js'
import { strata } from '../stage/strata.js'

const MATERIALS = { sandstone: { health: 2 }, stone: { health: 4 }, gold: { health: 6 }, basalt: { health: 10 } }

/** The seconds from one blow to the next. */
const SWING = 0.25

const [swell, lumps] = [noise(8), noise(2, { octaves: 2 })]

/** Hills of four strata with ore in them. This is in map pixels. */
function buildHills() {
  const below = (top: number, height: number) => (x: number, y: number) => y - top - height * swell(x / 300, top / 150)
  return fieldTerrain(below(215, 80), {
    width: 1024,
    height: 576,
    veins: {
      sandstone: below(305, 30),
      stone: below(385, 25),
      basalt: below(500, 25),
      gold: (x, y) => Math.min(lumps(x / 130, y / 70) - 0.4, (y - 370) / 100),
    },
    materials: MATERIALS,
    islands: 'detach',
  })
}

/** It follows the pointer, and strikes for as long as that is down. */
function Pick({ onBlow }: { onBlow: (at: Vector3) => void }) {
  const [hand, pick] = [useRef<Group>(null), useRef<Group>(null)]
  const sinceBlow = useRef(Infinity)
  useFrame(({ pointer, camera }, seconds) => {
    hand.current!.position.set(pointer.x, pointer.y, 0).unproject(camera).setZ(1)
    sinceBlow.current += seconds
    pick.current!.rotation.set(0, 0, 1.15 - 0.9 * Math.sin(Math.PI * Math.min(1, sinceBlow.current / SWING)))
  })
  function swing(_: Vector3, at: Vector3, seconds: number) {
    if (seconds > 0 && sinceBlow.current < SWING) return
    sinceBlow.current = 0
    onBlow(at)
  }
  return (
    <>
      <Drag onStroke={swing} />
      <group ref={hand}>
        <group ref={pick} position={[1.55, 0.15, 0]}>
          <mesh position-y={0.8}>
            <planeGeometry args={[0.18, 1.7]} />
            <meshBasicMaterial color="#7a4a1e" />
          </mesh>
          <mesh position={[0, 0.35, 0.1]}>
            <ringGeometry args={[1.1, 1.32, 12, 1, 0.9, Math.PI - 1.8]} />
            <meshBasicMaterial color="#39405a" />
          </mesh>
        </group>
      </group>
    </>
  )
}

export function Pickaxe({ damage = 1, radius = 0.9 }) {
  const [terrain] = useState(buildHills)
  const land = useRef<TerrainHandle>(null)
  const [report, setReport] = useState('')

  function strike(at: Vector3) {
    if (!land.current) return
    const { withDebris } = land.current
    const material = withDebris.materialAt(at)
    withDebris.carve(circle(at, radius), { damage })
    const worn = withDebris.isSolid(at) ? `${Math.round(100 * withDebris.wearAt(at))}% worn` : 'broken'
    if (material) setReport(`${material}: ${worn}`)
  }

  return (
    <Stage
      hint="Hold the pointer on the land to swing. Each stratum takes more blows than the last."
      controls={
        <>
          <output>{report}</output>
          <button onClick={() => land.current?.heal(circle([0, 0], 20))}>Heal the cracks</button>
        </>
      }
    >
      <Physics>
        <DestructibleTerrain ref={land} src={terrain} looks={strata()} backdrop="#2b1f22" outlineWidth={2} />
        <Pick onBlow={strike} />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
