// The ways off a floor through the air. They are tried as a simple bot makes them: it runs towards the landing until it
// is over it. Bots are not exact, so a leap counts only if it works for a weak, early one and for a strong, late one too.
import { length } from '../../geometry/point.js'
import type { FreeSpan } from '../freeSpans.js'
import { STEP } from '../PathGrid.js'
import type { Traveller } from '../options.js'
import { HAIR, type Floors } from './Floors.js'

export interface Leap {
  to: FreeSpan
  cost: number
}

/** In columns: how far from the edge of a floor it likes to land. */
const MARGIN = 3

/** In map pixels: the detours that it takes to save a jump, and to save a landing with no margin. */
const EFFORT = 48
const RISK = 256

/** From the end of a floor. */
export function fallFrom(floors: Floors, from: FreeSpan, way: number): Leap | null {
  const first = floors.below(from.column + way, from.bottom - HAIR)
  if (!first) return null
  const choices = [first, ...floors.walk(first, way, MARGIN)].filter((floor) => floors.isSecure(floor))
  const to = choices.find(({ column }) => (column - from.column) * way > MARGIN) ?? choices.at(-1)
  const columns = to ? (to.column - from.column) * way : 0
  if (!to || columns < 1) return null
  // One that runs fast must not end on a floor that one that creeps falls past.
  for (let i = 1; i <= columns && floors.free.spanAt(from.column + i * way, from.bottom - HAIR); i++) {
    const floor = floors.free.floorBelow(from.column + i * way, from.bottom - HAIR)
    if (floor && floors.holds(floor) && floor.bottom < to.bottom - (columns - i + 1) * floors.rise) return null
  }
  return { to, cost: distance(from, to) + STEP + (columns < MARGIN && to.bottom - from.bottom > 3 * STEP ? RISK : 0) }
}

/** One for each stretch of floor that a jump reaches, and a walk does not. */
export function jumpsFrom(floors: Floors, from: FreeSpan, way: number, jump: NonNullable<Traveller['jump']>): Leap[] {
  const plain = arc(floors, from, way, jump.height, jump.distance)
  const onFoot = new Set([from, ...floors.walk(from, way, plain.length)])
  let landings = plain.filter((floor) => !onFoot.has(floor) && floors.isSecure(floor))
  const [behind, ahead] = [-way, way].map((side) => floors.walk(from, side, 2))
  for (const [start, strength] of [
    [behind.at(-1), 0.92],
    [ahead.at(-1), 1.08],
  ] as const) {
    if (landings.length === 0) return []
    const reached = new Set(arc(floors, start ?? from, way, jump.height * strength, jump.distance * strength))
    landings = landings.filter((floor) => reached.has(floor))
  }
  const leaps: Leap[] = []
  for (let first = 0, end = 1; first < landings.length; first = end++) {
    while (end < landings.length && floors.beside(landings[end - 1], way) === landings[end]) end++
    const to = landings[first + Math.min(MARGIN, (end - first) >> 1)]
    leaps.push({ to, cost: distance(from, to) + EFFORT + (end - first < MARGIN ? RISK : 0) })
  }
  return leaps
}

/** For each column that a running jump gets to, the floor that it would land on if it stopped there. */
function arc(floors: Floors, from: FreeSpan, way: number, height: number, reach: number): FreeSpan[] {
  const { free } = floors
  // A tick is the time that one column takes.
  const share = STEP / Math.max(reach, 2 * STEP)
  const below: FreeSpan[] = []
  let floor: FreeSpan | undefined = from
  let [column, y, rise] = [from.column, from.bottom - HAIR, 4 * height * share * (1 - share)]
  for (let tick = 0; tick * share < 2; tick++, rise -= 8 * height * share * share) {
    const next: number = rise > 0 ? free.ceilingAbove(column, y, y - rise) : y - rise
    if (next > y - rise) {
      // A walker glances off a steep ceiling, and where it then goes is hard to say.
      const isSteep = [-1, 1].some((side) => free.spanAt(column + side, next - 0.7 * STEP))
      if (isSteep) return below.slice(0, -MARGIN)
      rise = 0
    }
    y = Math.min(next, (floor?.bottom ?? Infinity) - HAIR)
    if (y < next && floors.holds(floor!)) return [...below, ...floors.walk(floor!, way, 4 * MARGIN)]
    if (!free.spanAt(column + way, y)) continue
    floor = free.floorBelow((column += way), y)
    if (floor) below.push(floor)
  }
  return below
}

function distance(a: FreeSpan, b: FreeSpan): number {
  return length((b.column - a.column) * STEP, b.bottom - a.bottom)
}
