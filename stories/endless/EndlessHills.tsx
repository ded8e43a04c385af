import { useFrame, useThree } from '@react-three/fiber'
import { Physics, type RapierRigidBody } from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  TerrainFluids,
  TerrainMinimap,
  type Point,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { MathUtils, Vector3, type Group } from 'three'
import { mineLooks } from '../looks/mineLooks.js'
import { Stage } from '../stage/Stage.js'
import { Buggy } from './Buggy.js'
import { makeHills } from './hills.js'
import { Shell, type Shot } from './Shell.js'

/** Further from the origin than this, in world units, the origin is brought along. */
const FAR = 500

interface DriverProps {
  land: TerrainHandle
  speed: number
  /** Hears where the buggy is, in map pixels. */
  onMove: (place: Point) => void
}

function Driver({ land, speed, onMove }: DriverProps) {
  const chassis = useRef<RapierRigidBody>(null!)
  const gun = useRef<Group>(null!)
  const canvas = useThree(({ gl }) => gl.domElement)
  const [shots, setShots] = useState<Shot[]>([])

  useFrame(({ camera }, seconds) => {
    if (!chassis.current) return
    const at = gun.current.parent!.position
    if (at.length() > FAR) {
      camera.position.sub({ x: at.x, y: at.y, z: 0 })
      land.recenter(at)
    }
    camera.position.x = MathUtils.damp(camera.position.x, at.x + 0.4 * chassis.current.linvel().x, 4, seconds)
    camera.position.y = MathUtils.damp(camera.position.y, at.y - 1.5, 3, seconds)
    onMove(land.toMap(at))
  })

  useEffect(() => {
    function fire({ timeStamp }: PointerEvent) {
      const [from, tip] = [0, 1].map((x) => gun.current.localToWorld(new Vector3(x, 0, 0)))
      const velocity = tip.clone().sub(from).multiplyScalar(24).add(chassis.current.linvel())
      setShots((all) => [...all.slice(-20), { id: timeStamp, position: from.toArray(), velocity: velocity.toArray() }])
    }
    canvas.addEventListener('pointerdown', fire)
    return () => canvas.removeEventListener('pointerdown', fire)
  }, [canvas])

  return (
    <>
      <Buggy chassis={chassis} gun={gun} speed={speed} />
      {shots.map((shot) => (
        <Shell key={shot.id} shot={shot} onSpent={() => setShots((all) => all.filter((other) => other !== shot))} />
      ))}
    </>
  )
}

/** It keeps its own state, so that driving renders nothing else. */
function Dashboard({ land, place }: { land: TerrainHandle | null; place: Point }) {
  const [at, setAt] = useState(place)
  useEffect(() => {
    const timer = setInterval(() => setAt({ ...place }), 100)
    return () => clearInterval(timer)
  }, [place])
  const center = land?.toWorld(at) ?? at
  return (
    <>
      <output aria-live="off">{Math.round(at.x / 32)} m</output>
      <TerrainMinimap
        source={land}
        view={{ center, width: 140 }}
        markers={[{ position: center, color: '#ef4f45', label: 'The buggy' }]}
        resolution={320}
        style={{ width: 160, background: '#32436b' }}
      />
    </>
  )
}

export function EndlessHills({ speed = 16 }) {
  const [terrain] = useState(makeHills)
  const [land, setLand] = useState<TerrainHandle | null>(null)
  const [place] = useState({ x: 0, y: 0 })
  return (
    <Stage
      view={[36, 20]}
      hint="Drive with the left and right keys, and fly with up. Click to fire. Your craters will wait for you."
      controls={<Dashboard land={land} place={place} />}
    >
      <Physics gravity={[0, -16, 0]}>
        <DestructibleTerrain
          ref={setLand}
          src={terrain}
          looks={mineLooks()}
          backdrop="#2b1f22"
          outlineWidth={3}
          friction={1}
          debris={{ settleAfter: 2 }}
        >
          <TerrainFluids />
        </DestructibleTerrain>
        {land && <Driver land={land} speed={speed} onMove={(at) => Object.assign(place, at)} />}
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
