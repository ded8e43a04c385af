import { materialAt, type View } from '../../core/query/hit.js'
import type { Body, World } from '../rapier.js'
import type { Sighting } from './Census.js'
import { touchesOf } from './contacts.js'

/** The bodies that a heavier one, which `isPress`, has just squeezed through a wall, so that their middle is in the land. */
export function crushedBodies(
  world: World,
  awake: readonly Sighting[],
  ground: View,
  isPress: (body: Body) => boolean,
): Body[] {
  return awake
    .filter(({ body, at }) => materialAt(ground, at) !== null && !isPress(body) && isPressed(world, body, isPress))
    .map(({ body }) => body)
}

/** Whether a press touches the body, or a pile that it is in. */
function isPressed(world: World, body: Body, isPress: (body: Body) => boolean): boolean {
  const pile = new Set([body])
  for (const each of pile) {
    for (const { other } of touchesOf(world, each)) {
      const neighbour = other.parent()
      if (neighbour && isPress(neighbour)) return true
      if (neighbour?.isDynamic()) pile.add(neighbour)
    }
  }
  return false
}
