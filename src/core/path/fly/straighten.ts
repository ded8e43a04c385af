import { length, segmentDistance, type Point } from '../../geometry/point.js'
import type { FreeSpace } from '../FreeSpace.js'

/** In map pixels: how finely a corner can be placed. */
const GRAIN = 6

/** Pulls a line taut, first from one end and then from the other. Its ends stay. */
export function straighten(line: readonly Point[], free: FreeSpace): Point[] {
  const pulled = pull(pull(line, free).reverse(), free).reverse()
  return pulled.filter((point, i, all) => i === 0 || i === all.length - 1 || bends(all[i - 1], point, all[i + 1]))
}

function pull(line: readonly Point[], free: FreeSpace): Point[] {
  const points = subdivided(line)
  const kept = [points[0]]
  for (let from = 0; from < points.length - 1; kept.push(points[from])) {
    const { x, y } = points[from]
    const sees = (i: number) => i < points.length && free.isClear(x, y, points[i].x, points[i].y)
    // The next point is known to be in reach. Strides double while they succeed, and then halve.
    let [to, stride] = [from + 1, 1]
    while (sees(to + stride)) [to, stride] = [to + stride, 2 * stride]
    while ((stride >>= 1) > 0) if (sees(to + stride)) to += stride
    from = to
  }
  return kept
}

function subdivided(line: readonly Point[]): Point[] {
  const points = [line[0]]
  line.slice(1).forEach((to, i) => {
    const { x, y } = line[i]
    const count = Math.ceil(length(to.x - x, to.y - y) / GRAIN)
    for (let n = 1; n < count; n++) points.push({ x: x + ((to.x - x) * n) / count, y: y + ((to.y - y) * n) / count })
    if (count > 0) points.push(to)
  })
  return points
}

function bends(a: Point, b: Point, c: Point): boolean {
  return segmentDistance(b.x, b.y, a.x, a.y, c.x, c.y) > 1e-6
}
