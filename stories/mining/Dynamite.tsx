import { BallCollider, RigidBody, useBeforePhysicsStep, type RapierRigidBody } from '@react-three/rapier'
import { useRef } from 'react'
import { groups, planar, type Point, type TerrainHandle } from 'react-destructible-terrain'
import { Sprite } from '../stage/art.js'
import { stick } from './sprites.js'

/** In seconds. */
const FUSE = 1.6

/** It clears rock and lights coal and timber, but yields no ore. */
export function Dynamite({ land, at, onSpent }: { land: TerrainHandle; at: Point; onSpent: () => void }) {
  const body = useRef<RapierRigidBody>(null)
  const left = useRef(FUSE)
  useBeforePhysicsStep(({ timestep }) => {
    if (!body.current || (left.current -= timestep) > 0) return
    left.current = Infinity
    land.explode(body.current.translation(), { radius: 2.2, damage: 6, power: 2, knockback: 9, ignite: true })
    onSpent()
  })
  return (
    <RigidBody ref={body} {...planar} ccd colliders={false} angularDamping={6} position={[at.x, at.y, 0]}>
      <BallCollider args={[0.2]} collisionGroups={groups.projectile} />
      <Sprite image={stick()} width={0.4} />
    </RigidBody>
  )
}
