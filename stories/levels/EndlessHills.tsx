import { useFrame, useThree, type ThreeElements } from '@react-three/fiber'
import {
  BallCollider,
  CuboidCollider,
  interactionGroups,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  useRevoluteJoint,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useRef, useState, type RefObject } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  fieldTerrain,
  noise,
  planar,
  TerrainFluids,
  TerrainMinimap,
  useExplosion,
  useProjectile,
  type Point,
  type TerrainHandle,
} from 'react-destructible-terrain'
import { MathUtils, Shape, Vector2, Vector3, type Group, type Vector3Tuple } from 'three'
import { Stage, useArrows } from '../stage/Stage.js'
import { strata } from '../stage/strata.js'

const [hills, bumps, holes, ore] = [1, 2, 3, 4].map((seed) => noise(seed))

/** The y of the surface. It is level at the start, and the hills grow from there. */
const surface = (x: number) => Math.min(1, (x * x) / 1e6) * (190 * hills(x / 1900) + 22 * bumps(x / 420))

/** With no `width` and no `height`, it has no end. */
function makeHills() {
  return fieldTerrain((x, y) => y - surface(x), {
    caves: (x, y) => holes(x / 520, y / 220) - 0.3 - Math.max(0, 1 - (y - surface(x)) / 260),
    veins: {
      sandstone: (x, y) => y - surface(x) - 120 - 30 * bumps(x / 260, 3),
      stone: (x, y) => y - 420 - 90 * hills(x / 500, 5),
      basalt: (x, y) => y - 1100 - 90 * hills(x / 400, 9),
      gold: (x, y) => Math.min(ore(x / 170, y / 110) - 0.6, (y - 260) / 200),
    },
    lakes: { water: (x, y) => Math.min(y - 125, surface(x) + 8 - y) },
    materials: { sandstone: {}, stone: {}, basalt: {}, gold: {} },
    islands: 'detach',
  })
}

/** Its parts and its shells meet all but each other. */
const OWN = interactionGroups(1, [0, 2])

interface BuggyProps {
  chassis: RefObject<RapierRigidBody>
  gun: RefObject<Group>
  /** In world units a second. */
  speed: number
}

const RADIUS = 0.55

/** A flat shape through some points, as x, y, x, y… */
function Panel({ points, color, z }: { points: number[]; color: string; z: number }) {
  const [shape] = useState(() => new Shape(points.flatMap((x, i) => (i % 2 ? [] : new Vector2(x, points[i + 1])))))
  return (
    <mesh position-z={z}>
      <shapeGeometry args={[shape]} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
}

/** A disc, a ring or a part of one. */
function Ring({
  args,
  color,
  ...mesh
}: { args: ThreeElements['ringGeometry']['args']; color: string } & Pick<ThreeElements['mesh'], 'position'>) {
  return (
    <mesh {...mesh}>
      <ringGeometry args={args} />
      <meshBasicMaterial color={color} />
    </mesh>
  )
}

function Wheel({ chassis, x, spin }: { chassis: BuggyProps['chassis']; x: number; spin: () => number }) {
  const ref = useRef<RapierRigidBody>(null!)
  const axle = useRevoluteJoint(chassis, ref, [[x, -0.45, 0], [0, 0, 0], [0, 0, 1]]) // prettier-ignore
  useBeforePhysicsStep(() => axle.current?.configureMotorVelocity(spin(), 14))
  return (
    // Only the chassis is `planar`. The joint holds a wheel in its plane.
    <RigidBody ref={ref} colliders={false} canSleep={false} ccd position={[x, 0.75, 0]}>
      <BallCollider args={[RADIUS]} friction={3} density={1.5} collisionGroups={OWN} />
      <Ring args={[0.25, RADIUS + 0.02, 24]} color="#262a3a" position={[0, 0, 0.3]} />
      <Ring args={[0.1, 0.34, 5]} color="#c9d2e3" position={[0, 0, 0.31]} />
    </RigidBody>
  )
}

function Buggy({ chassis, gun, speed }: BuggyProps) {
  const arrows = useArrows()
  const spin = () => (-arrows.way() * speed) / RADIUS

  // It leans back towards upright, so that it never stays on its roof. With the up key it flies, which gets it out of any hole.
  useBeforePhysicsStep(() => {
    const car = chassis.current as RapierRigidBody | null
    if (!car) return
    const { z, w } = car.rotation()
    const tilt = z * Math.sign(w || 1)
    car.applyTorqueImpulse(
      { x: 0, y: 0, z: -(Math.abs(tilt) > 0.35 ? 2.2 : 0.25) * tilt - 0.12 * car.angvel().z },
      true,
    )
    const isRising = arrows.up() && car.linvel().y < 7
    if (isRising) car.applyImpulse({ x: 0.5 * arrows.way(), y: 2.2, z: 0 }, true)
  })

  useFrame(({ pointer, camera }) => {
    const aim = gun.current.parent!.worldToLocal(new Vector3(pointer.x, pointer.y, 0).unproject(camera))
    gun.current.rotation.set(0, 0, Math.atan2(aim.y - gun.current.position.y, aim.x - gun.current.position.x))
  })

  return (
    <>
      <RigidBody ref={chassis} {...planar} colliders={false} canSleep={false} ccd position={[0, 1.2, 0]}>
        <CuboidCollider args={[1.35, 0.22, 0.5]} density={2} friction={0.1} collisionGroups={OWN} />
        <BallCollider args={[0.5]} position={[0, 0.6, 0]} density={0.1} friction={0.1} collisionGroups={OWN} />
        <Ring args={[0.72, 0.84, 5, 1, 0, Math.PI]} color="#39405a" position={[0, 0.2, 0.15]} />
        <Ring args={[0, 0.27, 20]} color="#ffb347" position={[0, 0.45, 0.16]} />
        <Ring args={[0, 0.3, 12, 1, 0.15, Math.PI]} color="#3f6fd8" position={[0, 0.5, 0.17]} />
        <Panel
          points={[-1.4, 0.38, -0.75, 0.38, -0.5, 0.18, 0.35, 0.18, 0.6, 0.33, 1.45, 0.1, 1.38, -0.25, -1.3, -0.25]}
          color="#ef4f45"
          z={0.2}
        />
        <Panel points={[-1.35, 0.04, 1.43, 0.04, 1.41, -0.06, -1.33, -0.06]} color="#fff6e8" z={0.21} />
        <group ref={gun} position={[0, 1, 0]}>
          <Panel points={[0, 0.09, 0.9, 0.12, 0.9, -0.12, 0, -0.09]} color="#566080" z={0.25} />
          <Ring args={[0, 0.2, 16]} color="#39405a" position={[0, 0, 0.26]} />
        </group>
      </RigidBody>
      <Wheel chassis={chassis} x={-1} spin={spin} />
      <Wheel chassis={chassis} x={1} spin={spin} />
    </>
  )
}

interface Shot {
  id: number
  position: Vector3Tuple
  velocity: Vector3Tuple
}

function Shell({ shot, onSpent }: { shot: Shot; onSpent: (shot: Shot) => void }) {
  const body = useRef<RapierRigidBody>(null)
  const explode = useExplosion({ radius: 1.8, knockback: 5 })
  useProjectile(body, {
    radius: 0.2,
    onImpact({ point }) {
      explode(point)
      onSpent(shot)
    },
  })
  return (
    <RigidBody ref={body} {...planar} colliders={false} position={shot.position} linearVelocity={shot.velocity}>
      <BallCollider args={[0.2]} collisionGroups={OWN} />
      <Ring args={[0, 0.22, 16]} color="#262a3a" position={[0, 0, 0.1]} />
    </RigidBody>
  )
}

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
        style={{ width: 96, background: '#32436b' }}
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
      pad
      view={[36, 20]}
      hint="Drive with the left and right keys, and fly with up. Click to fire. Your craters will wait for you."
      controls={<Dashboard land={land} place={place} />}
    >
      <Physics gravity={[0, -16, 0]}>
        <DestructibleTerrain
          ref={setLand}
          src={terrain}
          looks={strata()}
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
