import type { Point } from '../../core/geometry/point.js'
import { solidCollidersOf, type Body, type Collider, type World } from '../rapier.js'

/** How one of a body's colliders met another in the last step, in world units. */
export interface Touch {
  other: Collider
  /** Negative where the two overlap. */
  gap: number
  /** Whether Rapier pushed them apart. */
  pushed: boolean
  point: Point | null
}

export function touchesOf(world: World, body: Body): Touch[] {
  const touches: Touch[] = []
  for (const own of solidCollidersOf(body)) {
    const near: Collider[] = []
    // One that was removed since the step is still listed, as `null`.
    world.contactPairsWith(own, (other: Collider | null) => other && near.push(other))
    for (const other of near) {
      world.contactPair(own, other, (manifold) => {
        const point = manifold.solverContactPoint(0)
        for (let i = 0; i < manifold.numContacts(); i++) {
          touches.push({ other, gap: manifold.contactDist(i), pushed: manifold.contactImpulse(i) > 0, point })
        }
      })
    }
  }
  return touches
}
