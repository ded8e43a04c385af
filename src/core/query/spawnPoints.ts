import { finite, object, positive, wholeNumber } from '../arguments.js'
import { length, type Point } from '../geometry/point.js'
import { transformBounds } from '../geometry/affine.js'
import { boundsHold, type Bounds } from '../geometry/bounds.js'
import { fromUpright, toUpright } from '../geometry/upright.js'
import { holding } from '../land/land.js'
import { windowOf, type WindowOptions } from '../land/window.js'
import { seededRandom } from '../random.js'
import { unit, type View } from './hit.js'
import { forEachWallIn } from './nearbyWalls.js'
import { sweep } from './sweep.js'
import { materialAmong, nearestAmong } from './together.js'
import { checkUp, type CheckedUp, type Up } from './up.js'

export interface SpawnOptions extends WindowOptions {
  /** How many places to find, at most 1,000. Fewer come back when fewer fit. */
  count: number
  /** Of a circle that must fit, with as much room again above it. */
  radius: number
  /** The same seed gives the same places on the same land. @default 0 */
  seed?: number | string
  /** Where "above" is, as for a character on a planet. @default +y in world units, and the top of the map in map pixels */
  up?: Up
}

/** The cosine of the steepest ground to stand on, about 37°. */
const FLAT = 0.8
const MAX_CANDIDATES = 20_000

/** `others` are more lands to stand on, within the map of `view`. */
export function spawnPoints(view: View, options: SpawnOptions, others: readonly View[] = []): Point[] {
  const views = [view, ...others]
  const { count, radius, seed = 0, bounds } = object('options', options)
  wholeNumber('count', count, 0, 1000)
  positive('radius', radius)
  const random = seededRandom(typeof seed === 'string' ? seed : finite('seed', seed))
  const up = checkUp(options.up ?? [0, view.space.yUp ? 1 : -1])
  const window = transformBounds(view.space.fromUnits, windowOf('spawnPoints', bounds, view.land, view.space))
  const ground = holding(view.land, () => groundPoints(views, window, radius, up, random))
  const candidates = ground.map((point) => ({ point, room: Infinity, luck: random() }))

  // Each place is about the farthest from those already taken.
  const places: Point[] = []
  const score = ({ room, luck }: (typeof candidates)[number]) => (room === Infinity ? luck : room * (1 + luck / 2))
  while (places.length < count && candidates.length > 0) {
    const best = candidates.reduce((top, candidate, i) => (score(candidate) > score(candidates[top]) ? i : top), 0)
    const [{ point }] = candidates.splice(best, 1)
    const above = up(point)
    const place = above && standOn(views, point, radius, above)
    if (!place || (bounds && !boundsHold(bounds, place))) continue
    if (places.some(({ x, y }) => length(x - place.x, y - place.y) < 2 * radius)) continue
    places.push(place)
    for (const other of candidates)
      other.room = Math.min(other.room, length(other.point.x - point.x, other.point.y - point.y))
  }
  return places
}

/** Points on gentle slopes that face up, about a radius apart. */
function groundPoints(
  views: readonly View[],
  window: Bounds,
  radius: number,
  upAt: CheckedUp,
  random: () => number,
): Point[] {
  const floors: { a: Point; b: Point; up: Point; width: number }[] = []
  for (const each of views) {
    forEachWallIn(each, window, (a, b) => {
      const up = upAt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
      if (up && toUpright(up, unit(b.y - a.y, a.x - b.x)).y >= FLAT)
        floors.push({ a, b, up, width: Math.abs(toUpright(up, { x: b.x - a.x, y: b.y - a.y }).x) })
    })
  }
  const total = floors.reduce((sum, { width }) => sum + width, 0)
  const spacing = Math.max(radius, total / MAX_CANDIDATES)
  // A place above the map would be on the roof of a cavern.
  const isOnMap = (point: Point, up: Point) =>
    [-radius, radius].every((side) => {
      const { x, y } = moved(point, up, side, radius)
      return x > window.minX && x < window.maxX && y > window.minY && y < window.maxY
    })
  const points: Point[] = []
  for (const { a, b, up, width } of floors) {
    for (let n = Math.floor(width / spacing + random()); n > 0; n--) {
      const t = random()
      const point = { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }
      if (isOnMap(point, up)) points.push(point)
    }
  }
  return points
}

/** Drops a circle onto a point from above. It must land on gentle ground that is wide enough to stand on. */
function standOn(views: readonly View[], point: Point, radius: number, up: Point): Point | null {
  const drop = (from: Point, to: Point, size: number) => nearestAmong(views, (view) => sweep(view, from, to, size))?.hit
  const hit = drop(moved(point, up, 0, 3.3 * radius), point, radius)
  if (!hit || hit.distance < 2 * radius || toUpright(up, hit.normal).y < FLAT) return null
  const underfoot = (side: number) =>
    materialAmong(views, moved(point, up, side, 0)) !== null ||
    drop(moved(point, up, side, 0), moved(point, up, side, -radius), 0)
  return underfoot(-radius / 2) && underfoot(radius / 2) ? moved(hit.center, up, 0, radius / 20) : null
}

function moved({ x, y }: Point, up: Point, side: number, rise: number): Point {
  const by = fromUpright(up, { x: side, y: rise })
  return { x: x + by.x, y: y + by.y }
}
