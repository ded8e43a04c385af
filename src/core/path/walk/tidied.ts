import { segmentDistance, type Point } from '../../geometry/point.js'
import type { PathPoint } from '../options.js'

/** In map pixels. A character keeps a little off the ground, and a straight leg may stray this far from it. */
export const SKIN = 1

/** In map pixels: how far before the brink a fall begins. */
const RUN_UP = 12

/** A walk from column to column as the few points that a bot needs. */
export function tidied(start: Point, points: readonly PathPoint[]): PathPoint[] {
  return withoutNeedlessMoves(start, withoutBrinks(start, points))
}

/** A bot that had to stand on the very brink would be over it before it knew. */
function withoutBrinks(start: Point, points: readonly PathPoint[]): PathPoint[] {
  const kept: PathPoint[] = []
  for (const point of points) {
    const brink = kept.at(-1)
    while (point.action === 'fall' && brink && kept.length > 0) {
      const [last, before] = [kept.at(-1)!, kept.at(-2) ?? start]
      const isOnFoot = last.action === 'move' || (last.action === 'fall' && last.y - before.y < 2 * RUN_UP)
      if (!isOnFoot || Math.abs(last.x - brink.x) >= RUN_UP || (last.x - before.x) * (point.x - last.x) <= 0) break
      kept.pop()
    }
    kept.push(point)
  }
  return kept
}

/** Joins steps into straight legs that stay within `SKIN` of the ground. */
function withoutNeedlessMoves(start: Point, points: readonly PathPoint[]): PathPoint[] {
  const kept: PathPoint[] = []
  let skipped: Point[] = []
  points.forEach((point, i) => {
    const [from, to] = [kept.at(-1) ?? start, points.at(i + 1)]
    const isNear = ({ x, y }: Point) => segmentDistance(x, y, from.x, from.y, to!.x, to!.y) < 0.8 * SKIN
    skipped.push(point)
    if (point.action === 'move' && to?.action === 'move' && skipped.every(isNear)) return
    kept.push(point)
    skipped = []
  })
  return kept
}
