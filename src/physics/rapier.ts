// Types only. The module itself is handed in, because a second copy of Rapier would not work with the user's world.
import type * as RapierModule from '@dimforge/rapier3d-compat'
import type { Collider, RigidBody as Body, World } from '@dimforge/rapier3d-compat'

export type { Body, Collider, World }
export type { ColliderDesc, EventQueue, Shape as ColliderShape } from '@dimforge/rapier3d-compat'

/** Rapier's default export, or its namespace. */
export type Rapier = typeof RapierModule.default

export interface Engine {
  readonly rapier: Rapier
  readonly world: World
  /** Call it before a change that Rapier would wake sleepers for, though it is nothing to them. */
  keepAsleep?(): void
}

/** `isValid` throws once the world has been freed, which happens before children clean up. This does not. */
export function isAlive(world: World, body: Body): boolean {
  return world.getRigidBody(body.handle) === body
}

/** The world's own object for a body, which is another once the world has been restored. `null` if it is gone. */
export function bodyIn(world: World, { handle }: Body): Body | null {
  const body = world.getRigidBody(handle)
  // The look-up ignores the generation in a handle.
  return body?.handle === handle ? body : null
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
