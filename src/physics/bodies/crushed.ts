import { materialAt, type View } from '../../core/query/hit.js'
import type { Body, World } from '../rapier.js'
import { touchesOf } from './contacts.js'

/** The bodies that a heavier one, which `isPress`, has just squeezed through a wall, so that their middle is in the land. */
export function crushedBodies(world: World, ground: View, isPress: (body: Body) => boolean): Body[] {
  const sunk: Body[] = []
  world.forEachActiveRigidBody((body) => {
    if (body.isDynamic() && materialAt(ground, body.translation()) !== null && !isPress(body)) sunk.push(body)
  })
  return sunk.filter((body) => touchesOf(world, body).some(({ other }) => other.parent() && isPress(other.parent()!)))
}
