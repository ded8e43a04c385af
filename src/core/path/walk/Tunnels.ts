import { length, type Point } from '../../geometry/point.js'
import type { FreeSpan } from '../freeSpans.js'
import { STEP } from '../PathGrid.js'
import type { FreeSpace } from '../FreeSpace.js'
import { HAIR, type Floors } from './Floors.js'

/** Down for each unit across. A walker would run over the mouth of a steeper tunnel, but for one straight down. */
const STEEPEST = 0.5

/** Columns across and steps down, for each step. */
export type Heading = readonly [way: number, slope: number]

export function headings(): Heading[] {
  const slopes = [-STEEPEST, -STEEPEST / 2, 0, STEEPEST / 2, STEEPEST]
  return [...[-1, 1].flatMap((way) => slopes.map((slope) => [way, slope] as const)), [0, 1]]
}

/** A walker's tunnels. Each is straight, because a turn would dig away its own floor. */
export class Tunnels {
  constructor(
    private readonly floors: Floors,
    /** Where it has room if it digs. */
    readonly soft: FreeSpace,
    /** Where a point has room, so where a tunnel would have no floor. */
    readonly hollow: FreeSpace,
    private readonly size: { radius: number; halfSpine: number },
  ) {}

  /** The tunnel from a point on a column to the open, with the floor that it leads to. */
  from(start: Point, [way, slope]: Heading): { end: Point; to: FreeSpan } | null {
    const end = way === 0 || this.#isWalkable(slope) ? this.#bore(start, way, slope, Infinity) : null
    const floor = end && this.floors.below(end.x / STEP, end.y)
    const to = floor && ((way !== 0 && this.floors.walk(floor, way, 2).at(-1)) || floor)
    return to && this.floors.isSecure(to) ? { end, to } : null
  }

  /** Whether one leads all the way to a buried point. */
  reaches(start: Point, goal: Point): boolean {
    const [across, down] = [goal.x - start.x, goal.y - start.y]
    if (Math.abs(across) <= STEP / 2) return down > 0 && this.#bore(start, 0, 1, down / STEP) !== null
    const slope = down / Math.abs(across)
    return this.#isWalkable(slope) && this.#bore(start, Math.sign(across), slope, Math.abs(across) / STEP) !== null
  }

  #isWalkable(slope: number): boolean {
    return Math.abs(slope) <= Math.min(STEEPEST, (0.7 * this.floors.rise) / STEP)
  }

  /** Goes on for `steps`, or with `Infinity` until it comes out. Returns where it ends, or `null` if it fails. */
  #bore(start: Point, way: number, slope: number, steps: number): Point | null {
    const { radius, halfSpine } = this.size
    const underfoot = halfSpine + radius * length(1, slope) + 2
    // Going in and coming out, its feet are in the open for a while.
    const mouth = Math.ceil(radius / STEP) + 1
    let floorless = 0
    for (let i = 1; ; i++) {
      const [column, y] = [start.x / STEP + way * i, start.y + slope * STEP * i - HAIR]
      if (i > steps) return start
      // On an endless map, most tunnels would never come out.
      if (steps === Infinity && i * STEP > this.soft.grid.horizon / 4) return null
      if (!this.soft.spanAt(column, y) || !this.soft.grid.isOnMap(column * STEP, y)) return null
      if (this.floors.free.spanAt(column, y)) return i > 1 && steps === Infinity ? { x: column * STEP, y } : null
      if (floorless > 0 || (way !== 0 && i > mouth && this.hollow.spanAt(column, y + underfoot))) floorless++
      if (floorless > 2 * mouth) return null
    }
  }
}
