import { materialAt, type View } from '../../core/query/hit.js'
import type { Body, World } from '../rapier.js'
import type { Sighting } from './Census.js'
import { touchesOf } from './contacts.js'

/**
 * The bodies that another has just squeezed through a wall, so that their middle is in the land. One that `isPress` does
 * so by its weight, and any does so where bodies are crowded.
 */
export function crushedBodies(
  world: World,
  awake: readonly Sighting[],
  ground: View,
  isPress: (body: Body) => boolean,
): Body[] {
  const presses = (body: Body | null) => body !== null && (body.isDynamic() || isPress(body))
  const isPressed = (body: Body) => touchesOf(world, body).some(({ other }) => presses(other.parent()))
  return awake
    .filter(({ body, at }) => materialAt(ground, at) !== null && !isPress(body) && isPressed(body))
    .map(({ body }) => body)
}
