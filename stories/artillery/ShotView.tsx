import { useFrame } from '@react-three/fiber'
import {
  BallCollider,
  interactionGroups,
  RigidBody,
  useBeforePhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useRef, useState } from 'react'
import { planar, useProjectile } from 'react-destructible-terrain'
import type { Mesh } from 'three'
import { Sprite } from '../stage/art.js'
import type { Battery, Shot } from './Battery.js'
import { shots } from './sprites.js'
import { SHELL_RADIUS } from './trajectory.js'

/** Shells meet the land, in group 0, and characters, in group 14, but not each other. */
const SHELLS = interactionGroups(1, [0, 14])

const WIDTHS = { bazooka: 1, drill: 1.1, grenade: 0.72, cluster: 0.75, bomblet: 0.34 }

interface Props {
  battery: Battery
  shot: Shot
}

/** A shot that Rapier moves. All but the grenade go off at their first contact. */
export function FlyingShot({ battery, shot }: Props) {
  const body = useRef<RapierRigidBody>(null)
  const [{ position, velocity }] = useState({ ...shot })
  useProjectile(body, {
    radius: SHELL_RADIUS,
    enabled: shot.kind !== 'grenade',
    onImpact: (impact) => battery.impact(shot, impact),
  })
  useBeforePhysicsStep(({ timestep }) => body.current && battery.follow(shot, body.current, timestep))
  return (
    <RigidBody
      ref={body}
      {...planar}
      ccd
      colliders={false}
      collisionGroups={SHELLS}
      position={[position.x, position.y, 0]}
      linearVelocity={[velocity.x, velocity.y, 0]}
      angularDamping={3}
    >
      <BallCollider args={[SHELL_RADIUS]} restitution={0.9} />
    </RigidBody>
  )
}

export function ShotSprite({ shot }: { shot: Shot }) {
  const mesh = useRef<Mesh>(null)
  useFrame(() => {
    const { position, velocity, kind } = shot
    mesh.current?.position.set(position.x, position.y, 0.4)
    mesh.current?.rotation.set(
      0,
      0,
      kind === 'bazooka' || kind === 'drill' ? Math.atan2(velocity.y, velocity.x) : -2 * position.x,
    )
  })
  return <Sprite ref={mesh} image={shots[shot.kind]()} width={WIDTHS[shot.kind]} />
}
