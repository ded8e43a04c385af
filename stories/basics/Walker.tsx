import { BallCollider, Physics, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef, useState } from 'react'
import {
  DestructibleTerrain,
  ExplosionEffects,
  groups,
  planar,
  useCharacter,
  useExplosion,
} from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import { Anywhere, Stage, useArrows } from '../stage/Stage.js'
import { bomb, critter, level, Sprite } from '../stage/art.js'

const hero = critter('#ffb347', '#5b7d3a')
const BARREL = 1.3

interface Shot {
  id: number
  position: [number, number, number]
  velocity: [number, number, number]
}

/** Goes off on the surface, or at once on the interior if it starts inside the land. */
function Bullet({ shot, onSpent }: { shot: Shot; onSpent: () => void }) {
  const explode = useExplosion({ radius: 0.9 })
  const body = useRef<RapierRigidBody>(null)
  const spent = useRef(false)
  function goOff() {
    if (spent.current || !body.current) return
    spent.current = true
    explode(body.current.translation())
    onSpent()
  }
  useBeforePhysicsStep(() => body.current && body.current.translation().y < -12 && onSpent())
  return (
    <RigidBody
      ref={body}
      {...planar}
      ccd
      colliders={false}
      collisionGroups={groups.projectile}
      position={shot.position}
      linearVelocity={shot.velocity}
      onCollisionEnter={goOff}
      onIntersectionEnter={goOff}
    >
      <BallCollider args={[0.12]} />
      <Sprite image={bomb()} width={0.26} />
    </RigidBody>
  )
}

function Hero() {
  const body = useRef<RapierRigidBody>(null)
  const legs = useCharacter(body, { gravity: 22, jumpSpeed: 10 })
  const arrows = useArrows()
  const [aim, setAim] = useState(0)
  const [shots, setShots] = useState<Shot[]>([])

  useBeforePhysicsStep(() => {
    legs.walk(arrows.way())
    if (arrows.up()) legs.jump()
    if (body.current && body.current.translation().y < -12) legs.teleport([-9, 6])
  })

  function aimAt(point: Vector3) {
    const { x, y } = body.current?.translation() ?? point
    const angle = Math.atan2(point.y - y, point.x - x)
    setAim(angle)
    return angle
  }

  function fire(id: number, angle: number) {
    if (!body.current) return
    const { x, y } = body.current.translation()
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
    setShots((all) => [
      ...all,
      { id, position: [x + BARREL * dx, y + BARREL * dy, 0], velocity: [18 * dx, 18 * dy, 0] },
    ])
  }

  return (
    <>
      <Anywhere
        onPointerMove={({ point }) => aimAt(point)}
        onClick={({ timeStamp, point }) => fire(timeStamp, aimAt(point))}
      />
      <RigidBody
        ref={body}
        type="kinematicPosition"
        colliders={false}
        collisionGroups={groups.character}
        position={[-9, 6, 0]}
      >
        <BallCollider args={[0.5]} />
        <Sprite image={hero()} width={1.15} scale-x={Math.cos(aim) < 0 ? -1 : 1} />
        <group rotation-z={aim}>
          <mesh position={[BARREL / 2 + 0.1, 0, 0.05]}>
            <planeGeometry args={[BARREL - 0.2, 0.2]} />
            <meshBasicMaterial color="#343a4c" transparent />
          </mesh>
        </group>
      </RigidBody>
      {shots.map((shot) => (
        <Bullet key={shot.id} shot={shot} onSpent={() => setShots((all) => all.filter((other) => other !== shot))} />
      ))}
    </>
  )
}

export function Walker({ interior = true, debug = false }) {
  return (
    <Stage
      pad
      hint="Walk and jump with the arrow keys. Poke the barrel into the ground and click: the bullet goes off at once."
    >
      <Physics>
        <DestructibleTerrain src={level()} islands="detach" colliders="polyline" interior={interior} debug={debug} />
        <Hero />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
