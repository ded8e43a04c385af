import { invalid, point } from '../arguments.js'
import { length, type Point, type PointLike } from '../geometry/point.js'

/** A direction of any length, or a function that gives one for a position. */
export type Up = PointLike | ((position: Point) => PointLike)

/** Gives a direction of length 1, or `null` where a function gives none, as at the centre of a planet. */
export type CheckedUp = (position: Point) => Point | null

export function checkUp(up: Up): CheckedUp {
  if (typeof up === 'function') return (position) => directionOf(point('What up returns', up(position)))
  const direction = directionOf(point('up', up))
  if (!direction) throw invalid('up', 'a direction that is longer than 0', up)
  return () => direction
}

export function directionOf({ x, y }: Point): Point | null {
  // Scaled first, or the square of a very long or a very short one would be out of range.
  const scale = Math.max(Math.abs(x), Math.abs(y))
  const size = length(x / scale, y / scale)
  return size > 0 ? { x: x / scale / size + 0, y: y / scale / size + 0 } : null
}
