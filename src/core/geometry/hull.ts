import { side, type Point } from './point.js'
import type { Ring } from './ring.js'

/** The convex hull, as an outer ring. */
export function convexHull(points: readonly Point[]): Ring {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y)
  return [...halfHull(sorted), ...halfHull(sorted.reverse())]
}

function halfHull(points: readonly Point[]): number[] {
  const half: number[] = []
  for (const { x, y } of points) {
    for (let n = half.length; n >= 4 && side(half[n - 4], half[n - 3], half[n - 2], half[n - 1], x, y) <= 0; n -= 2) {
      half.length -= 2
    }
    half.push(x, y)
  }
  return half.slice(0, -2)
}
