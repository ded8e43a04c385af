import { BallCollider, RigidBody, type RapierRigidBody } from '@react-three/rapier'
import { useRef } from 'react'
import { planar, useExplosion, useProjectile } from 'react-destructible-terrain'
import type { Vector3Tuple } from 'three'
import { bomb } from '../stage/art.js'
import { Sprite } from '../stage/Sprite.js'
import { OWN } from './Buggy.js'

export interface Shot {
  id: number
  position: Vector3Tuple
  velocity: Vector3Tuple
}

export function Shell({ shot, onSpent }: { shot: Shot; onSpent: (shot: Shot) => void }) {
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
      <Sprite image={bomb()} width={0.45} />
    </RigidBody>
  )
}
