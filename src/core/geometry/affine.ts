import { include, noBounds, type Bounds } from './bounds.js'
import type { Point } from './point.js'
import { cosSin } from './trig.js'

/** Maps (x, y) to (a·x + c·y + e, b·x + d·y + f). */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

export function scaling(x: number, y = x): Affine {
  return [x, 0, 0, y, 0, 0]
}

/** A turn about the origin followed by a move to `position`. */
export function pose(position: Point, angle: number): Affine {
  const [cos, sin] = cosSin(angle)
  return [cos, sin, -sin, cos, position.x, position.y]
}

/** Applies `inner` first and then `outer`. */
export function compose(outer: Affine, inner: Affine): Affine {
  const [a, b, c, d, e, f] = outer
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ]
}

export function determinant(m: Affine): number {
  return m[0] * m[3] - m[1] * m[2]
}

/** How much the matrix magnifies lengths, on average over directions. */
export function meanScale(m: Affine): number {
  return Math.sqrt(Math.abs(determinant(m)))
}

export function invert(m: Affine): Affine {
  const [a, b, c, d, e, f] = m
  const det = determinant(m)
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det]
}

export function transformPoint(m: Affine, x: number, y: number): Point {
  return { x: m[0] * x + m[2] * y + m[4], y: m[1] * x + m[3] * y + m[5] }
}

export function transformVector(m: Affine, x: number, y: number): Point {
  return { x: m[0] * x + m[2] * y, y: m[1] * x + m[3] * y }
}

/** Transforms a list of x, y, x, y… */
export function transformAll(m: Affine, flat: readonly number[]): number[] {
  return flat.map((value, i) =>
    i & 1 ? m[1] * flat[i - 1] + m[3] * value + m[5] : m[0] * value + m[2] * flat[i + 1] + m[4],
  )
}

export function transformBounds(m: Affine, { minX, minY, maxX, maxY }: Bounds): Bounds {
  const corners = transformAll(m, [minX, minY, maxX, minY, maxX, maxY, minX, maxY])
  const bounds = noBounds()
  for (let i = 0; i < 8; i += 2) include(bounds, corners[i], corners[i + 1])
  return bounds
}
