import { object, positive, upperBound } from '../../arguments.js'
import type { Transition } from '../../edit/change.js'
import type { CheckedEdit } from '../../edit/edit.js'
import { TerrainError } from '../../errors.js'
import { clamp } from '../../geometry/point.js'
import { vertexCount } from '../../geometry/ring.js'
import { featuresOf, type Land } from '../../land/land.js'
import { BLAST_WORK, withinBudget } from '../../work.js'

/** What one client may ask of a host. The host's own edits are not limited. */
export interface SyncLimits {
  /** The longest side of an edit's bounds, in map pixels. @default 1024 */
  maxEditSize?: number
  /** The most vertices in a polygon or a stamp. @default 512 */
  maxVertices?: number
  /** The steady rate of ordinary blasts; twice as many may come at once. An edit counts by the work that it causes, and those past the rate wait. @default 120 */
  editsPerSecond?: number
  /** On an endless map: the px² that it may be the first to edit, in whole chunks. The host must keep those. @default 2²⁷ */
  maxEditedArea?: number
}

const DEFAULTS = { maxEditSize: 1024, maxVertices: 512, editsPerSecond: 120, maxEditedArea: 2 ** 27 }

/** What it costs to make one chunk of an endless map, in ordinary blasts. */
const MAKING = 1

/**
 * The most that one edit may cost, in ordinary blasts. It grows with limits that are set higher.
 * It has little room to fall: a painted fill of rock at the default `maxEditSize` uses four fifths of it.
 */
const MAX_BLASTS = 110

export function checkLimits(limits: SyncLimits): Required<SyncLimits> {
  const {
    maxEditSize = DEFAULTS.maxEditSize,
    maxVertices = DEFAULTS.maxVertices,
    editsPerSecond = DEFAULTS.editsPerSecond,
    maxEditedArea = DEFAULTS.maxEditedArea,
  } = object('limits', limits)
  return {
    maxEditSize: positive('limits.maxEditSize', maxEditSize),
    maxVertices: positive('limits.maxVertices', maxVertices),
    editsPerSecond: positive('limits.editsPerSecond', editsPerSecond),
    maxEditedArea: upperBound('limits.maxEditedArea', maxEditedArea),
  }
}

/** Stray messages and repairs are cheap or rare, so a client is only dismissed after this many with no pause. */
const PATIENCE = 1000
const STRIKES_FOR_A_STATE = 200

/** The most edits that a client may have unanswered. */
const WINDOW = { least: 8, most: 4096 }

/** One client's budget of the host's time, counted in ordinary blasts. Both of its accounts refill as time passes. */
export class Allowance {
  readonly #limits: Required<SyncLimits>
  #spent = 0
  #strikes = 0
  #updated = performance.now()

  constructor(limits: Required<SyncLimits>) {
    this.#limits = limits
  }

  /** How many edits it may send before the first is answered. */
  get window(): number {
    return clamp(Math.ceil(2 * this.#limits.editsPerSecond), WINDOW.least, WINDOW.most)
  }

  get exhausted(): boolean {
    return this.#strikes > Math.max(PATIENCE, 2 * this.#limits.editsPerSecond)
  }

  /** The milliseconds until it can afford another edit. */
  wait(): number {
    const { editsPerSecond } = this.#limits
    this.#refill()
    return Math.max(0, (1000 * (this.#spent - Math.max(0, 2 * editsPerSecond - 1))) / editsPerSecond)
  }

  /** Whether an edit's shape is within the limits. */
  admits({ bounds: { minX, minY, maxX, maxY }, figure }: CheckedEdit): boolean {
    const { maxEditSize, maxVertices } = this.#limits
    const vertices = 'rings' in figure ? vertexCount(figure.rings) : 0
    return Math.max(maxX - minX, maxY - minY) <= maxEditSize && vertices <= maxVertices
  }

  /** Works out an edit and pays for that work, unless it is too much or the land cannot take it. Land that it makes only delays the next. */
  attempt(land: Land, edit: () => Transition): Transition | undefined {
    const { maxEditSize, maxVertices } = this.#limits
    const side = Math.max(1, maxEditSize / DEFAULTS.maxEditSize)
    const budget = MAX_BLASTS * side * side * Math.max(1, maxVertices / DEFAULTS.maxVertices) * BLAST_WORK
    const meter = { left: budget }
    const made = () => featuresOf(land).maker?.count ?? 0
    const madeBefore = made()
    try {
      return withinBudget(meter, edit)
    } catch (error) {
      if (!(error instanceof TerrainError)) throw error
    } finally {
      this.#spent += Math.max(1, (budget - Math.max(0, meter.left)) / BLAST_WORK) + MAKING * (made() - madeBefore)
    }
  }

  /** Pays for an edit that is refused unseen, by the work of reading it. */
  refuse(bytes: number): void {
    this.#spent += 1 + bytes / 1024
  }

  /** Counts a message that a well-behaved client seldom sends, by the work of reading it. */
  strike(bytes: number): void {
    this.#refill()
    this.#strikes += 1 + bytes / 1024
  }

  spendOnState(share = 1): void {
    this.#refill()
    this.#strikes += share * STRIKES_FOR_A_STATE
  }

  #refill(): void {
    const now = performance.now()
    const earned = ((now - this.#updated) / 1000) * this.#limits.editsPerSecond
    this.#spent = Math.max(0, this.#spent - earned)
    this.#strikes = Math.max(0, this.#strikes - earned)
    this.#updated = now
  }
}
