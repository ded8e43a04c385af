export interface Point {
  x: number
  y: number
}

/** A point as `{ x, y }` or `[x, y]`. A third component is ignored. */
export type PointLike = Readonly<Point> | readonly number[]

/** `Math.hypot` may differ between engines; a square root may not. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value
}

/** From 0 up to `size`, also for a negative value. */
export function wrapped(value: number, size: number): number {
  return value - size * Math.floor(value / size)
}

/** Where along the segment a→b, from 0 to 1, the point is nearest. */
export function nearestFraction(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax
  const dy = by - ay
  const squared = dx * dx + dy * dy
  return squared === 0 ? 0 : clamp(((x - ax) * dx + (y - ay) * dy) / squared, 0, 1)
}

export function segmentDistance(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const t = nearestFraction(x, y, ax, ay, bx, by)
  return length(ax + (bx - ax) * t - x, ay + (by - ay) * t - y)
}

/** Twice the signed area of a triangle: positive when c is on the land side of the edge a→b. */
export function side(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

/** The point `depth` from (x, y) on the land side of an edge that runs along (dx, dy). */
export function inward(x: number, y: number, dx: number, dy: number, depth: number): Point {
  const scale = depth / (length(dx, dy) || 1)
  return { x: x - dy * scale, y: y + dx * scale }
}
