import { finite, object, positive, wholeNumber } from '../arguments.js'
import { length, type Point } from '../geometry/point.js'
import { transformBounds } from '../geometry/affine.js'
import { boundsHold, type Bounds } from '../geometry/bounds.js'
import { holding } from '../land/land.js'
import { windowOf, type WindowOptions } from '../land/window.js'
import { seededRandom } from '../random.js'
import { unit, type View } from './hit.js'
import { forEachWallIn } from './nearbyWalls.js'
import { sweep } from './sweep.js'
import { materialAmong, nearestAmong } from './together.js'

export interface SpawnOptions extends WindowOptions {
  /** How many places to find, at most 1,000. Fewer come back when fewer fit. */
  count: number
  /** Of a circle that must fit, with as much room again above it. */
  radius: number
  /** The same seed gives the same places on the same land. @default 0 */
  seed?: number | string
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
  const window = transformBounds(view.space.fromUnits, windowOf('spawnPoints', bounds, view.land, view.space))
  const ground = holding(view.land, () => groundPoints(views, window, radius, random))
  const candidates = ground.map((point) => ({ point, room: Infinity, luck: random() }))

  // Each place is about the farthest from those already taken.
  const places: Point[] = []
  const score = ({ room, luck }: (typeof candidates)[number]) => (room === Infinity ? luck : room * (1 + luck / 2))
  while (places.length < count && candidates.length > 0) {
    const best = candidates.reduce((top, candidate, i) => (score(candidate) > score(candidates[top]) ? i : top), 0)
    const [{ point }] = candidates.splice(best, 1)
    const place = standOn(views, point, radius)
    if (!place || (bounds && !boundsHold(bounds, place))) continue
    if (places.some(({ x, y }) => length(x - place.x, y - place.y) < 2 * radius)) continue
    places.push(place)
    for (const other of candidates)
      other.room = Math.min(other.room, length(other.point.x - point.x, other.point.y - point.y))
  }
  return places
}

/** Points on gentle slopes that face up, about a radius apart. */
function groundPoints(views: readonly View[], window: Bounds, radius: number, random: () => number): Point[] {
  const [view] = views
  const { minX, minY, maxX, maxY } = window
  const up = view.space.yUp ? 1 : -1
  const floors: [Point, Point][] = []
  for (const each of views) {
    forEachWallIn(each, window, (a, b) => {
      if (unit(b.y - a.y, a.x - b.x).y * up >= FLAT) floors.push([a, b])
    })
  }
  const total = floors.reduce((sum, [a, b]) => sum + Math.abs(b.x - a.x), 0)
  const spacing = Math.max(radius, total / MAX_CANDIDATES)
  const points: Point[] = []
  for (const [a, b] of floors) {
    for (let n = Math.floor(Math.abs(b.x - a.x) / spacing + random()); n > 0; n--) {
      const t = random()
      points.push({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t })
    }
  }
  // A place above the map would be on the roof of a cavern.
  return points.filter(
    ({ x, y }) => x > minX + radius && x < maxX - radius && y + up * radius > minY && y + up * radius < maxY,
  )
}

/** Drops a circle onto a point from above. It must land on gentle ground that is wide enough to stand on. */
function standOn(views: readonly View[], { x, y }: Point, radius: number): Point | null {
  const up = views[0].space.yUp ? 1 : -1
  const drop = (from: Point, to: Point, size: number) => nearestAmong(views, (view) => sweep(view, from, to, size))?.hit
  const start = { x, y: y + up * 3.3 * radius }
  const hit = drop(start, { x, y }, radius)
  if (!hit || hit.distance < 2 * radius || hit.normal.y * up < FLAT) return null
  const underfoot = (offset: number) =>
    materialAmong(views, { x: x + offset, y }) !== null ||
    drop({ x: x + offset, y }, { x: x + offset, y: y - up * radius }, 0)
  return underfoot(-radius / 2) && underfoot(radius / 2) ? { x, y: hit.center.y + (up * radius) / 20 } : null
}
