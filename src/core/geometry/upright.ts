// Seen by someone whose up is a direction of length 1, x runs to their right and y up.
import type { Point } from './point.js'

export const UP: Point = { x: 0, y: 1 }

export const isPlainUp = (up: Point) => up.x === 0 && up.y === 1

export function toUpright(up: Point, point: Point): Point {
  return isPlainUp(up) ? point : { x: point.x * up.y - point.y * up.x + 0, y: point.x * up.x + point.y * up.y + 0 }
}

export function fromUpright(up: Point, point: Point): Point {
  return isPlainUp(up) ? point : { x: point.x * up.y + point.y * up.x + 0, y: point.y * up.y - point.x * up.x + 0 }
}
