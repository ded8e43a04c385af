// A world that is restored from a snapshot has new JavaScript objects, and may hold bodies and shapes of ours that are
// long gone. To tell them from the user's, and old from current, each of our colliders carries a tag through Rapier's
// own state: a negative contact force threshold, which acts as the default of 0 does.
import { collidersOf, type Body, type Collider, type World } from './rapier.js'

let lastTag = 0

/** A number above 0 that a 32-bit float holds exactly. */
export function newTag(): number {
  return (lastTag = (lastTag % 2 ** 24) + 1)
}

export function setTag(collider: Collider, tag: number): void {
  collider.setContactForceEventThreshold(-tag)
}

/** 0 for a collider that is not ours. */
export function tagOf(collider: Collider): number {
  return Math.max(0, -collider.contactForceEventThreshold())
}

export function taggedCollidersOf(body: Body): Collider[] {
  return collidersOf(body).filter((collider) => tagOf(collider) > 0)
}

/** Removes the bodies of ours that nobody has claimed. */
export function removeGhosts(world: World, claimed: ReadonlySet<Body | null>): void {
  for (const body of world.bodies.getAll()) {
    if (!claimed.has(body) && taggedCollidersOf(body).length > 0) world.removeRigidBody(body)
  }
}
