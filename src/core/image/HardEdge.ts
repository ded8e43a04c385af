import { clamp } from '../geometry/point.js'
import { coverageAt, type BytePlane } from './BytePlane.js'

/** How many cracks to either side say where a slope lies. More would flatten small curves. */
const REACH = 8

/** How far a straight slope's staircase strays from it, at most, in pixels. */
const STRAIGHT = 0.75

/** An outline stays on its side of every pixel's centre. */
const MAX_SHIFT = 0.45

/** From one crack to the next. `pinch` is a concave turn between pixels that touch only at a corner. */
const Turn = { straight: 0, convex: 1, concave: -1, pinch: -2, end: 9 } as const

const bendOf = (turn: number) => (turn === Turn.end ? NaN : Math.sign(turn))

/**
 * Follows an edge that was drawn with no anti-aliasing, crack by crack: a crack is the side between a land pixel and an
 * air pixel. It tells a slope's staircase from a box's corner, and finds the line that the staircase stands for.
 * Its answers depend on the image alone, so chunks agree at their seams.
 */
export class HardEdge {
  /** The turn after the present crack is at `#at`. */
  #turns: number[] = []
  #at = 0
  #land = 0
  #x = 0
  #y = 0
  #airX = 0
  #airY = 0
  /** For each crack of the staircase, how far it has risen from the present one. */
  readonly #rises = new Float64Array(2 * REACH + 1)

  constructor(private readonly field: BytePlane) {}

  /** Starts at the crack between a land pixel and its neighbour at (airX, airY). Returns false off the image. */
  start(x: number, y: number, airX: number, airY: number): boolean {
    if (!this.#isOnImage(x, y)) return false
    this.#land = coverageAt(this.field, x, y)
    const behind = this.#scout(x, y, airX, airY, -1).reverse()
    this.#turns = behind.concat(this.#scout(x, y, airX, airY, 1))
    this.#at = behind.length
    return true
  }

  /** Moves on to the next crack. Returns false where the edge stops being hard. */
  advance(): boolean {
    const turns = this.#turns
    if (turns[this.#at++] === Turn.end) return false
    if (turns[turns.length - 1] !== Turn.end) turns.push(this.#step(1))
    return true
  }

  /** Whether this crack ends in a corner between two straight sides. */
  get endsInCorner(): boolean {
    const turns = this.#turns
    const at = this.#at
    return Math.abs(turns[at]) === 1 && turns[at - 1] === Turn.straight && turns[at + 1] === Turn.straight
  }

  /** How far towards the air the outline lies from this crack, in pixels. */
  get shift(): number {
    const behind = this.#straightFor(-1)
    const ahead = this.#straightFor(1)
    if (behind === REACH && ahead === REACH) return 0
    const before = behind === REACH ? 0 : -this.#stepBend(this.#at - 1 - behind)
    const after = ahead === REACH ? 0 : this.#stepBend(this.#at + ahead)
    // On a crest, the nearer step decides.
    const way = before * after >= 0 ? before || after : ahead < behind ? after : behind < ahead ? before : 0
    if (way === 0) return 0
    const from = this.#climb(-1, way)
    const to = this.#climb(1, way)
    for (let reach = REACH; reach > 1; reach >>= 1) {
      const rise = this.#fit(-Math.min(from, reach), Math.min(to, reach))
      if (rise !== null) return clamp(-way * rise, -MAX_SHIFT, MAX_SHIFT)
    }
    return 0
  }

  #isOnImage(x: number, y: number): boolean {
    const { minX, minY, maxX, maxY } = this.field.bounds
    return x >= minX && y >= minY && x < maxX && y < maxY
  }

  #scout(x: number, y: number, airX: number, airY: number, hand: number): number[] {
    this.#x = x
    this.#y = y
    this.#airX = airX
    this.#airY = airY
    const turns = [this.#step(hand)]
    while (turns.length <= REACH && turns[turns.length - 1] !== Turn.end) turns.push(this.#step(hand))
    return turns
  }

  #step(hand: number): number {
    const airX = this.#airX
    const airY = this.#airY
    const aheadX = 0 - airY * hand
    const aheadY = airX * hand + 0
    const x = this.#x + aheadX
    const y = this.#y + aheadY
    const { field } = this
    if (!this.#isOnImage(x, y)) return Turn.end
    const ahead = coverageAt(field, x, y)
    const diagonal = coverageAt(field, x + airX, y + airY)
    if ((ahead !== 0 && ahead !== this.#land) || (diagonal !== 0 && diagonal !== this.#land)) return Turn.end
    if (diagonal === 0 && ahead === 0) {
      this.#airX = aheadX
      this.#airY = aheadY
      return Turn.convex
    }
    this.#x = diagonal === 0 ? x : x + airX
    this.#y = diagonal === 0 ? y : y + airY
    if (diagonal === 0) return Turn.straight
    this.#airX = 0 - aheadX
    this.#airY = 0 - aheadY
    return ahead === 0 ? Turn.pinch : Turn.concave
  }

  /** How many cracks on one hand go straight on. */
  #straightFor(hand: number): number {
    const first = hand > 0 ? this.#at : this.#at - 1
    let count = 0
    while (count < REACH && this.#turns[first + hand * count] === Turn.straight) count++
    return count
  }

  /** The bend of a turn that belongs to a step of one pixel, and else 0. */
  #stepBend(at: number): number {
    const turns = this.#turns
    const bend = bendOf(turns[at])
    return bend === -bendOf(turns[at - 1] ?? Turn.end) || bend === -bendOf(turns[at + 1] ?? Turn.end) ? bend : 0
  }

  /** Notes the rises on one hand, for as long as the cracks form a staircase that bends `way`. Returns their count. */
  #climb(hand: number, way: number): number {
    const first = hand > 0 ? this.#at : this.#at - 1
    let rising = 0
    for (let count = 0; count < REACH; count++) {
      const at = first + hand * count
      const bend = this.#turns[at] === Turn.straight ? 0 : this.#stepBend(at) || NaN
      const next = rising + hand * bend * way
      if (next !== 0 && next !== 1) return count
      this.#rises[REACH + hand * (count + 1)] = this.#rises[REACH + hand * count] + (hand * (rising + next)) / 2
      rising = next
    }
    return REACH
  }

  /** Where the best line through some cracks passes the present one, or `null` if they are not straight. */
  #fit(from: number, to: number): number | null {
    const rises = this.#rises
    const middle = (from + to) / 2
    const count = to - from + 1
    let sum = 0
    let moment = 0
    for (let i = from; i <= to; i++) {
      sum += rises[REACH + i]
      moment += rises[REACH + i] * (i - middle)
    }
    if (count < 3) return null
    const slope = (12 * moment) / (count * (count * count - 1))
    const rise = sum / count - slope * middle
    for (let i = from; i <= to; i++) if (Math.abs(rise + slope * i - rises[REACH + i]) > STRAIGHT) return null
    return rise / (1 - slope)
  }
}
