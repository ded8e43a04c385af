import {
  BallCollider,
  Physics,
  RigidBody,
  useBeforePhysicsStep,
  useRapier,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import { DestructibleTerrain, ExplosionEffects, groups, planar, useExplosion } from 'react-destructible-terrain'
import { Anywhere } from '../stage/Anywhere.js'
import { bomb, critter } from '../stage/art.js'
import { level } from '../stage/maps.js'
import { Sprite } from '../stage/Sprite.js'
import { Stage } from '../stage/Stage.js'
import { useKeys } from '../stage/useKeys.js'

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
  const { world, rapier } = useRapier()
  const body = useRef<RapierRigidBody>(null)
  const walk = useRef<{ controller: ReturnType<typeof world.createCharacterController>; fall: number }>(null)
  const keys = useKeys()
  const [aim, setAim] = useState(0)
  const [shots, setShots] = useState<Shot[]>([])

  useEffect(() => {
    const controller = world.createCharacterController(0.02)
    controller.setMaxSlopeClimbAngle(1.1)
    controller.enableSnapToGround(0.2)
    walk.current = { controller, fall: 0 }
  }, [world])

  useBeforePhysicsStep(({ timestep }) => {
    if (!body.current?.numColliders() || !walk.current) return
    const { controller, fall } = walk.current
    const way = Number(keys.has('ArrowRight') || keys.has('KeyD')) - Number(keys.has('ArrowLeft') || keys.has('KeyA'))
    const wish = { x: 4 * way * timestep, y: -fall * timestep, z: 0 }
    controller.computeColliderMovement(
      body.current.collider(0),
      wish,
      rapier.QueryFilterFlags.EXCLUDE_SENSORS,
      groups.character,
    )
    const [at, by] = [body.current.translation(), controller.computedMovement()]
    body.current.setNextKinematicTranslation(
      at.y < -12 ? { x: -9, y: 6, z: 0 } : { x: at.x + by.x, y: at.y + by.y, z: 0 },
    )
    const jump = keys.has('ArrowUp') || keys.has('KeyW')
    walk.current.fall =
      controller.computedGrounded() && fall >= 0 ? (jump ? -8 : 0.5) : Math.min(20, fall + 22 * timestep)
  })

  function fire(id: number) {
    if (!body.current) return
    const { x, y } = body.current.translation()
    const [dx, dy] = [Math.cos(aim), Math.sin(aim)]
    setShots((all) => [
      ...all,
      { id, position: [x + BARREL * dx, y + BARREL * dy, 0], velocity: [18 * dx, 18 * dy, 0] },
    ])
  }

  return (
    <>
      <Anywhere
        onPointerMove={({ point }) =>
          body.current &&
          setAim(Math.atan2(point.y - body.current.translation().y, point.x - body.current.translation().x))
        }
        onClick={(event) => fire(event.timeStamp)}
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

export function Walker({ interior, debug }: { interior: boolean; debug: boolean }) {
  return (
    <Stage hint="Walk and jump with the arrow keys. Poke the barrel into the ground and click: the bullet goes off at once.">
      <Physics>
        <DestructibleTerrain src={level()} colliders="polyline" interior={interior} debug={debug} />
        <Hero />
        <ExplosionEffects />
      </Physics>
    </Stage>
  )
}
