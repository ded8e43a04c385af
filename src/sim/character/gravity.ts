import { clamp, length, type Point } from '../../core/geometry/point.js'
import { UP } from '../../core/geometry/upright.js'
import { directionOf, type CheckedUp } from '../../core/query/up.js'
import { MAX_AMOUNT } from '../../physics/character/limits.js'
import type { World } from '../../physics/rapier.js'

/** An up that differs by less stays as it was, or one who stands on a planet would never be still. */
const LEAST_TURN = 2e-4

/** How hard the world's gravity pulls in the plane of the land. */
export function gravityOf(world: World): number {
  const { x, y } = pullOf(world)
  return Math.min(length(x, y), MAX_AMOUNT)
}

/** The up at a position. It is the very `former` one unless that has changed. */
export function upAt(world: World, given: CheckedUp | undefined, position: Point, former: Point): Point {
  const { x, y } = pullOf(world)
  const up = given ? (given(position) ?? former) : (directionOf({ x: -x, y: -y }) ?? UP)
  return length(up.x - former.x, up.y - former.y) < LEAST_TURN ? former : up
}

function pullOf({ gravity: { x, y } }: World): Point {
  const limited = (part: number) => clamp(part, -1e30, 1e30) || 0
  return { x: limited(x), y: limited(y) }
}
