import { clamp, length, type Point } from '../../geometry/point.js'
import type { FreeSpan } from '../freeSpans.js'
import { STEP } from '../PathGrid.js'
import type { FreeSpace } from '../FreeSpace.js'
import type { Memory } from './Memory.js'

/** Just over a floor, where there is surely room. */
export const HAIR = 0.01

/** The sine of a pit's sides. Between steeper ones, a walker may as well slip through. */
const NARROWEST_PIT = 0.99

/** Where the next column is tried, in shares of the most that the ground may fall. */
const PROBES = [0, -0.5, -1, 0.5, 1]

/** Half a pixel apart in a point's own column, because a tight tunnel can lie between coarser tries. */
const BETWEEN = /* @__PURE__ */ Array.from({ length: 4 * STEP + 1 }, (_, i) => ({ across: 0, up: i / 2 - STEP }))

/** The tangent that goes with a sine. */
const slopeOf = (sine: number) => sine / Math.sqrt(Math.max(1e-6, 1 - sine * sine))

/** The places where a walker can stand, one for each column and storey. A floor is the span whose bottom it is. */
export class Floors {
  /** The most that the ground may rise or fall from one column to the next. */
  readonly rise: number
  /** The floor that one step to the left, −1, or to the right, 1, leads to. */
  readonly beside: (from: FreeSpan, way: number) => FreeSpan | undefined
  /** The sine of the steepest slope. */
  readonly #steepest: number

  constructor(
    readonly free: FreeSpace,
    flatness: number,
    memory: Memory,
  ) {
    this.beside = memory.keepByWay((from, way) => this.#beside(from, way))
    this.#steepest = Math.sqrt(Math.max(0, 1 - flatness * flatness))
    this.rise = Math.min(8 * STEP, (STEP * this.#steepest) / Math.max(flatness, 0.01) + 0.5)
  }

  /** Whether it is level enough, or the bottom of a pit. */
  holds(floor: FreeSpan): boolean {
    const steepness = Math.abs(floor.lean)
    return (
      steepness <= this.#steepest ||
      (steepness < NARROWEST_PIT && this.#isWalled(floor, -1) && this.#isWalled(floor, 1))
    )
  }

  /** Whether it holds, and a walker that is a little off does not slip from it. */
  isSecure(floor: FreeSpan): boolean {
    const isSafe = (way: number) => this.beside(floor, way) ?? this.#isWalled(floor, way)
    return this.holds(floor) && Boolean(isSafe(-1) && isSafe(1))
  }

  #beside(from: FreeSpan, way: number): FreeSpan | undefined {
    const { column, bottom, lean } = from
    // A tight tunnel can lie between the probes, so the last goes on along the slope.
    const ahead = clamp(way * STEP * slopeOf(lean), -this.rise, this.rise)
    for (let i = 0; i <= PROBES.length; i++) {
      const drop = i < PROBES.length ? PROBES[i] * this.rise : ahead - 0.2
      const floor = this.free.floorBelow(column + way, bottom + drop - HAIR, bottom + this.rise)
      if (!floor || Math.abs(floor.bottom - bottom) > this.rise) continue
      return this.holds(floor) && !this.#isTrap(from, floor, way) && !this.#isInTrap(from, way) ? floor : undefined
    }
  }

  /** The floors that so many steps lead over, or fewer where the ground ends. */
  walk(from: FreeSpan, way: number, steps: number): FreeSpan[] {
    const floors = []
    for (let at: FreeSpan | undefined = from; floors.length < steps && (at = this.beside(at, way));) floors.push(at)
    return floors
  }

  /** Where a fall from here comes to rest, after any slide. */
  below(column: number, y: number): FreeSpan | undefined {
    let floor = this.free.floorBelow(column, y)
    while (floor && !this.holds(floor)) {
      if (floor.bottom > y + this.free.grid.horizon) return
      floor = this.free.floorBelow(floor.column + (floor.lean > 0 ? 1 : -1), floor.bottom + HAIR)
    }
    return floor
  }

  /** The same for a point that may be between columns, or up to `depth` too low. */
  under({ x, y }: Point, depth: number): FreeSpan | undefined {
    const column = Math.round(x / STEP)
    const side = x < column * STEP ? -1 : 1
    const nearby = [0, 1, -1, 2, -2].flatMap((across) =>
      Array.from({ length: Math.ceil(depth / 2) + 1 }, (_, up) => ({ across: across * side, up: 2 * up })),
    )
    nearby.sort((a, b) => length(a.across * STEP, a.up) - length(b.across * STEP, b.up))
    const free = [...nearby, ...BETWEEN].find(({ across, up }) => this.free.spanAt(column + across, y - up))
    return free && this.below(column + free.across, y - free.up)
  }

  /** Whether the next column has no room any lower. */
  #isWalled({ column, bottom }: FreeSpan, way: number): boolean {
    return !this.free.spanAt(column + way, bottom + HAIR)
  }

  /** Whether there is a notch between two floors, whose far side may be too steep somewhere between the columns. */
  #isTrap(from: FreeSpan, to: FreeSpan, way: number): boolean {
    const [before, after] = [-from.lean * way, -to.lean * way]
    const climb = from.bottom - to.bottom
    const isTooSteep = (back: number) =>
      after + Math.max(0, back - to.straight) / this.free.obstacles.radius > this.#steepest
    if (after > before + 0.1) {
      // The notch is where the two slopes meet, or farther back between curves.
      const [low, high] = [before, after].map(slopeOf)
      const back = (climb - STEP * low) / (high - low)
      return isTooSteep(clamp(to.straight > 0 && from.straight === STEP ? back : back + STEP / 2, 0, STEP))
    }
    // On rough ground, a climb that is nearly too steep on the whole is too steep somewhere.
    const isRough = from.straight < STEP && Math.abs(after - before) > 0.002 && after > before - 0.1
    return isRough && climb > 0.72 * this.rise && isTooSteep(STEP)
  }

  /** Whether a floor is the far side of such a notch, so that a walker would slip back into that. */
  #isInTrap(floor: FreeSpan, way: number): boolean {
    if (-floor.lean * way + (STEP - floor.straight) / this.free.obstacles.radius <= this.#steepest) return false
    const behind = this.free.floorBelow(floor.column - way, floor.bottom - this.rise, floor.bottom + this.rise)
    return behind !== undefined && behind.bottom < floor.bottom + this.rise && this.#isTrap(behind, floor, way)
  }
}
