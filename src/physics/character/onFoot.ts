// How a character moves along the ground. All is in world units, as the character sees them.
import type { Point } from '../../core/geometry/point.js'
import { UP } from '../../core/geometry/upright.js'
import type { Bump } from './Sweeper.js'
import type { UprightSweeper } from './UprightSweeper.js'

/** What a character can walk on. */
export interface Gait {
  /** The least y of a normal. */
  flatness: number
  stepHeight: number
}

/**
 * A move along a surface, to its right for a positive distance. It leans a little away, because normals are not exact,
 * and more with each try. On ground that it comes down to again, it `leansUp`, or that would carry it downhill.
 */
export function alongSurface({ x, y }: Point, distance: number, tries: number, leansUp = false): Point {
  const lean = Math.abs(distance) * 0.004 * 4 ** tries
  return leansUp
    ? { x: y * distance, y: -x * distance + lean / y }
    : { x: y * distance + x * lean, y: -x * distance + y * lean }
}

/** Walks a distance along the ground. Returns the wall that stopped it, or the step that it is climbing. */
export function stride(
  sweeper: UprightSweeper,
  gait: Gait,
  normal: Point,
  distance: number,
): { wall?: Bump; step?: Bump } {
  let step: Bump | undefined
  for (let tries = 0, surface = normal, left = distance; tries < 4; tries++) {
    const bump = sweeper.move(alongSurface(surface, left, tries, surface.y > 0.5))
    if (!bump) break
    const isAhead = bump.normal.y < gait.flatness && bump.normal.x * distance <= 0
    if (isAhead && !isStep(sweeper, gait, bump)) return { wall: bump }
    step = isAhead ? bump : undefined
    if (bump.normal.y >= gait.flatness || isAhead) surface = bump.normal
    left *= bump.left
  }
  return { step }
}

/**
 * Goes down by up to `reach` to what can be stood on, and returns that. Between two steep sides, that is both. Where there
 * is nothing, it stays where it was. `way` is the sign of its walk, in which it may stand on the edge of a step.
 */
export function settleDown(sweeper: UprightSweeper, gait: Gait, reach: number, way: number): Bump | null {
  const start = sweeper.at
  let side: Bump | undefined
  for (let tries = 0, by = { x: 0, y: -reach }, left = reach; tries < 3; tries++) {
    const bump = sweeper.move(by)
    if (!bump) break
    if (bump.normal.y >= gait.flatness) return bump
    if (side && side.normal.x * bump.normal.x < 0) return { ...bump, normal: UP, opposite: side }
    if (bump.normal.x * way < 0 && isStep(sweeper, gait, bump)) return { ...bump, normal: UP }
    side = bump
    left *= bump.left
    by = alongSurface(bump.normal, left * Math.sign(bump.normal.x), tries)
  }
  sweeper.at = start
  return null
}

/**
 * Goes down from a ledge that it has just walked off in `way`, if the ground below is at most a step lower. Returns that
 * ground, or the edge while that is still in the way.
 */
export function stepDown(sweeper: UprightSweeper, gait: Gait, ledge: Point, way: number): Bump | null {
  const start = sweeper.at
  const most = gait.stepHeight + sweeper.hull.skin
  const isWithin = (from: Point, to: Point) => from.y - to.y <= most
  const bump = sweeper.move({ x: 0, y: -most })
  if (bump && isWithin(ledge, bump.point)) {
    if (bump.normal.y >= gait.flatness) return bump
    const onEdge = sweeper.at
    const below = bump.normal.x * way > 0 && settleDown(sweeper, gait, most / Math.abs(bump.normal.x), 0)
    sweeper.at = onEdge
    if (below && isWithin(bump.point, below.point)) return { ...bump, normal: UP }
  }
  sweeper.at = start
  return null
}

/** Whether there is ground to walk on just behind what it touches, and low enough. */
function isStep(sweeper: UprightSweeper, { flatness, stepHeight }: Gait, { normal, point }: Bump): boolean {
  const { radius, halfSpine, skin } = sweeper.hull
  const highest = sweeper.at.y - halfSpine - radius - skin + stepHeight
  if (normal.y < -0.05 || (normal.y > 0.05 && point.y > highest + skin)) return false
  const top = sweeper.probe({ x: point.x - Math.sign(normal.x) * 4 * skin, y: highest + 2 * skin }, stepHeight)
  return top !== null && top.distance > 0 && top.normal.y >= flatness
}
