// Types only. The module itself is handed in, because a second copy of Rapier would not work with the user's world.
import type { RapierCollider, RapierContext, RapierRigidBody } from '@react-three/rapier'

export type Body = RapierRigidBody
export type Collider = RapierCollider
export type World = RapierContext['world']
export type ColliderDesc = Parameters<World['createCollider']>[0]
export type ColliderShape = Collider['shape']

export interface Engine {
  rapier: RapierContext['rapier']
  world: World
}

/** `isValid` throws once the world has been freed, which happens before children clean up. This does not. */
export function isAlive(world: World, body: Body): boolean {
  return world.getRigidBody(body.handle) === body
}

export function collidersOf(body: Body): Collider[] {
  return Array.from({ length: body.numColliders() }, (_, i) => body.collider(i))
}

export function solidCollidersOf(body: Body): Collider[] {
  return collidersOf(body).filter((collider) => !collider.isSensor() && collider.isEnabled())
}

/** The bodies that can move. They are listed first, because writing to the world inside a callback damages it. */
export function movableBodies(world: World): Body[] {
  // Otherwise the colliders of a body that was just made or moved are still in their old place.
  world.propagateModifiedBodyPositionsToColliders()
  return world.bodies.getAll().filter((body) => !body.isFixed() && body.isEnabled())
}
