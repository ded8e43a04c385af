import { length, type Point } from '../../geometry/point.js'
import type { Gap } from '../gaps.js'
import { STEP } from '../Grid.js'
import type { Room } from '../Room.js'

/** Just over a floor, where there is surely room. */
export const HAIR = 0.01

/** The places where a walker can stand, one for each column and storey. A floor is the gap whose bottom it is. */
export class Floors {
  /** The most that the ground may rise or fall from one column to the next. */
  readonly rise: number

  constructor(
    readonly room: Room,
    private readonly flatness: number,
  ) {
    this.rise = Math.min(
      8 * STEP,
      (STEP * Math.sqrt(Math.max(0, 1 - flatness * flatness))) / Math.max(flatness, 0.01) + 0.5,
    )
  }

  /** Whether it is level enough, or the bottom of a pit. */
  holds({ column, bottom, lean }: Gap): boolean {
    return (
      1 - lean * lean >= this.flatness * this.flatness ||
      !(this.room.gapAt(column - 1, bottom) ?? this.room.gapAt(column + 1, bottom))
    )
  }

  /** The floor that one step to the left, −1, or to the right, 1, leads to. */
  beside({ column, bottom }: Gap, way: number): Gap | undefined {
    for (const share of [0, -0.5, -1, 0.5, 1]) {
      const floor = this.room.floorBelow(column + way, bottom + share * this.rise - HAIR, bottom + this.rise)
      if (floor && Math.abs(floor.bottom - bottom) <= this.rise) return this.holds(floor) ? floor : undefined
    }
  }

  /** The floors that so many steps lead over, or fewer where the ground ends. */
  walk(from: Gap, way: number, steps: number): Gap[] {
    const floors = []
    for (let at: Gap | undefined = from; floors.length < steps && (at = this.beside(at, way));) floors.push(at)
    return floors
  }

  /** Where a fall from here comes to rest, after any slide. */
  below(column: number, y: number): Gap | undefined {
    let floor = this.room.floorBelow(column, y)
    while (floor && !this.holds(floor))
      floor = this.room.floorBelow(floor.column + (floor.lean > 0 ? 1 : -1), floor.bottom + HAIR)
    return floor
  }

  /** The same for a point that may be between columns, or up to `depth` too low. */
  under({ x, y }: Point, depth: number): Gap | undefined {
    const column = Math.round(x / STEP)
    const side = x < column * STEP ? -1 : 1
    const nearby = [0, 1, -1, 2, -2].flatMap((across) =>
      Array.from({ length: Math.ceil(depth / 2) + 1 }, (_, up) => ({ across: across * side, up: 2 * up })),
    )
    const free = nearby
      .sort((a, b) => length(a.across * STEP, a.up) - length(b.across * STEP, b.up))
      .find(({ across, up }) => this.room.gapAt(column + across, y - up))
    return free && this.below(column + free.across, y - free.up)
  }
}
