// A neck is a straight line through the land, where that is narrower than just before and just after.
import { include, noBounds, padBounds, segmentNear } from '../geometry/bounds.js'
import { clamp, length, type Point } from '../geometry/point.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkAt, chunkBounds, keysTouching, solidAt, type Land } from '../land/land.js'
import { materialIn } from '../land/layers.js'
import type { Rules } from '../rules.js'
import { UNITS } from '../units.js'
import type { Shore, Shores } from './Shores.js'

/** Wider land is no neck. In clip units. */
export const WIDEST = 64 * UNITS

/** Walls count as parallel up to this sine, or a plank that widens by a hair would have no neck at its root. */
const SLANT = 0.1

/** A neck at the border of two materials counts as the stronger. Each is looked for so far from it, in clip units. */
const INSIDE = 2 * UNITS

/** A chunk with more pairs of a wall and a run to compare counts as held. */
const MOST_PAIRS = 300_000

/** The walls in a run. */
const RUN = 8

/** A place on a wall, so far along it. */
export interface NeckEnd extends Point {
  readonly shore: Shore
  readonly along: number
}

export interface Neck {
  readonly ends: readonly [NeckEnd, NeckEnd]
  /** In clip units. */
  readonly width: number
  /** The px² that it holds. */
  readonly strength: number
}

/** Walls that follow each other, and a circle around them. Most are passed over by that alone. */
interface ShoreRun extends Point {
  readonly radius: number
  readonly shores: readonly Shore[]
}

function runsOf(shores: readonly Shore[]): ShoreRun[] {
  const runs: ShoreRun[] = []
  for (let first = 0; first < shores.length; first += RUN) {
    const [some, bounds] = [shores.slice(first, first + RUN), noBounds()]
    for (const { ax, ay, bx, by } of some) {
      include(bounds, ax, ay)
      include(bounds, bx, by)
    }
    const { minX, minY, maxX, maxY } = bounds
    runs.push({
      x: (minX + maxX) / 2,
      y: (minY + maxY) / 2,
      radius: length(maxX - minX, maxY - minY) / 2 + 1,
      shores: some,
    })
  }
  return runs
}

/** The necks that start in a chunk, or `null` where it is too intricate. `work` is about the pairs that it compared. */
export function necksFrom(shores: Shores, rules: Rules, key: ChunkKey): { necks: Neck[] | null; work: number } {
  const own = shores.in(key)
  const necks: Neck[] = []
  if (own.length === 0) return { necks, work: 0 }
  const reach = padBounds(chunkBounds(shores.land, key), 1.5 * WIDEST)
  const near: Shore[] = []
  for (const other of keysTouching(shores.land, reach))
    for (const shore of shores.in(other))
      if (segmentNear(reach, shore.ax, shore.ay, shore.bx, shore.by)) near.push(shore)
  const runs = runsOf(near)
  const work = own.length * runs.length
  if (work > MOST_PAIRS) return { necks: null, work: near.length }

  const addFrom = (start: NeckEnd, before: Shore, after: Shore, inside: number) => {
    for (const run of runs) {
      if (!mayFace(run, start, before, after)) continue
      for (const shore of run.shores) {
        const end = footOn(shores, shore, start, before, after)
        if (!end || !isClear(runs, start, end)) continue
        const width = length(end.x - start.x, end.y - start.y)
        const strength = (width / UNITS) * maxLoadAcross(shores.land, rules, start, end, inside)
        if (strength < Infinity) necks.push({ ends: [start, end], width, strength })
      }
    }
  }
  for (const shore of own) {
    const next = shores.after(shore)
    if (!next) continue
    const bend = shore.dx * next.dy - shore.dy * next.dx
    if (bend < -0.01 || (bend < 0 && shore.dx * next.dx + shore.dy * next.dy < 0))
      addFrom(landingAt(shore, shore.length), shore, next, INSIDE)
    if (next.material === shore.material) continue
    // A weak stretch in a beam is a neck too.
    addFrom(landingAt(shore, Math.max(shore.length / 2, shore.length - 1.5 * INSIDE)), shore, shore, 0)
    addFrom(landingAt(next, Math.min(next.length / 2, 1.5 * INSIDE)), next, next, 0)
  }
  return { necks, work: RUN * near.length + 2 * work }
}

function landingAt(shore: Shore, along: number): NeckEnd {
  const isEnd = along === shore.length
  return {
    shore,
    along,
    x: isEnd ? shore.bx : shore.ax + shore.dx * along,
    y: isEnd ? shore.by : shore.ay + shore.dy * along,
  }
}

/** The first tests of `footOn`, for a whole run. */
function mayFace({ x: runX, y: runY, radius }: ShoreRun, start: NeckEnd, before: Shore, after: Shore): boolean {
  const x = runX - start.x
  const y = runY - start.y
  const slack = SLANT * WIDEST + radius
  if (x * before.dx + y * before.dy < -slack || x * after.dx + y * after.dy > slack) return false
  return x * x + y * y <= (WIDEST + radius) * (WIDEST + radius)
}

/** Where a neck from `start`, which lies between the walls `before` and `after`, would meet a wall. */
function footOn(shores: Shores, shore: Shore, start: NeckEnd, before: Shore, after: Shore): NeckEnd | undefined {
  const along = (start.x - shore.ax) * shore.dx + (start.y - shore.ay) * shore.dy
  // The start of a wall is the end of another.
  if (along <= 0) return
  const at = Math.min(along, shore.length)
  const x = shore.ax + shore.dx * at - start.x
  const y = shore.ay + shore.dy * at - start.y
  const squared = x * x + y * y
  if (squared > WIDEST * WIDEST || squared < 1e-6) return
  const slack = SLANT * Math.sqrt(squared)
  if (x * before.dx + y * before.dy < -slack || x * after.dx + y * after.dy > slack) return
  if (before.dx * y - before.dy * x <= 0 && after.dx * y - after.dy * x <= 0) return
  if (along >= shore.length) {
    const next = shores.after(shore)
    if (!next || x * next.dx + y * next.dy < 0) return
  }
  return landingAt(shore, at)
}

/** Whether the circle around a neck holds land alone. Two such necks cannot cross, unless they are nearly the same. */
function isClear(runs: readonly ShoreRun[], a: Point, b: Point): boolean {
  const x = (a.x + b.x) / 2
  const y = (a.y + b.y) / 2
  const squared = (a.x - x) * (a.x - x) + (a.y - y) * (a.y - y)
  const radius = Math.sqrt(squared)
  const isAway = (end: Point, right: number, down: number) =>
    length(x + right - end.x, y + down - end.y) > 3 * SLANT * radius
  for (const run of runs) {
    if ((run.x - x) * (run.x - x) + (run.y - y) * (run.y - y) > (run.radius + radius) * (run.radius + radius)) continue
    for (const { ax, ay, dx, dy, length: size } of run.shores) {
      const along = clamp((x - ax) * dx + (y - ay) * dy, 0, size)
      const right = ax + dx * along - x
      const down = ay + dy * along - y
      if (right * right + down * down < squared * (1 + 1e-9) && isAway(a, right, down) && isAway(b, right, down))
        return false
    }
  }
  return true
}

/** That of the weakest material along a line, on the stronger side of it. */
function maxLoadAcross(land: Land, { materials }: Rules, a: Point, b: Point, inside: number): number {
  const width = length(b.x - a.x, b.y - a.y)
  const count = Math.ceil(width / UNITS)
  const weakestAt = (offset: number) => {
    let weakest: number | undefined
    for (let i = 0.5; i < count; i++) {
      const x = a.x + ((b.x - a.x) * i) / count - ((b.y - a.y) * offset) / width
      const y = a.y + ((b.y - a.y) * i) / count + ((b.x - a.x) * offset) / width
      const chunk = chunkAt(land, x, y)
      const { maxLoad = Infinity, indestructible } = materials[materialIn(chunk, x, y)]
      if (indestructible && offset === 0) return Infinity
      if (maxLoad !== weakest && (offset === 0 || solidAt(land, x, y))) weakest = Math.min(weakest ?? Infinity, maxLoad)
    }
    return weakest ?? 0
  }
  const middle = weakestAt(0)
  const isPlain = [a, b].every(({ x, y }) => chunkAt(land, x, y).materials.length === 0)
  return inside === 0 || isPlain ? middle : Math.max(middle, weakestAt(inside), weakestAt(-inside))
}
