import { object, positive } from '../arguments.js'
import type { Step } from '../edit/change.js'
import type { CheckedEdit } from '../edit/edit.js'
import { scaleBounds } from '../geometry/bounds.js'
import { vertexCount } from '../geometry/ring.js'
import { chunksIn, type Land } from '../land/land.js'
import { isOverLimit } from '../limits.js'
import { UNITS } from '../units.js'
import { BLAST_WORK, withinBudget } from '../work.js'

/** What one client may ask of a host. The host's own edits are not limited. */
export interface SyncLimits {
  /** The longest side of an edit's bounds, in map pixels. @default 1024 */
  maxEditSize?: number
  /** The most vertices in a polygon or a stamp. @default 512 */
  maxVertices?: number
  /** The steady rate of ordinary blasts; twice as many may come at once. Large or intricate edits count as several. @default 120 */
  editsPerSecond?: number
}

const DEFAULTS = { maxEditSize: 1024, maxVertices: 512, editsPerSecond: 120 }

/** The most that one edit may cost, in ordinary blasts. It grows with limits that are set higher. */
const MAX_BLASTS = 110

export function checkLimits(limits: SyncLimits): Required<SyncLimits> {
  const {
    maxEditSize = DEFAULTS.maxEditSize,
    maxVertices = DEFAULTS.maxVertices,
    editsPerSecond = DEFAULTS.editsPerSecond,
  } = object('limits', limits)
  return {
    maxEditSize: positive('limits.maxEditSize', maxEditSize),
    maxVertices: positive('limits.maxVertices', maxVertices),
    editsPerSecond: positive('limits.editsPerSecond', editsPerSecond),
  }
}

/** Refusals and repairs are cheap or rare, so a client is only dismissed after this many with no pause. */
const PATIENCE = 1000
const STRIKES_FOR_A_STATE = 200

/** One client's budget of the host's time. Both of its accounts refill as time passes. */
export class Allowance {
  readonly #limits: Required<SyncLimits>
  #spent = 0
  #strikes = 0
  #updated = performance.now()

  constructor(limits: Required<SyncLimits>) {
    this.#limits = limits
  }

  get exhausted(): boolean {
    return this.#strikes > Math.max(PATIENCE, 2 * this.#limits.editsPerSecond)
  }

  /** Pays for an edit, or returns false and counts a strike. */
  spendOn(edit: CheckedEdit, bytes: number, land: Land): boolean {
    const { maxEditSize, maxVertices, editsPerSecond } = this.#limits
    const { minX, minY, maxX, maxY } = edit.bounds
    const vertices = 'rings' in edit.figure ? vertexCount(edit.figure.rings) : 0
    const cost = Math.max(1, chunksIn(land, scaleBounds(edit.bounds, UNITS)).length / 4) * (1 + vertices / 16)
    this.#refill()
    // An edit that costs more than a whole burst passes when the account is untouched, and leaves it in debt.
    const affordable = this.#spent === 0 || this.#spent + cost <= 2 * editsPerSecond
    if (affordable && Math.max(maxX - minX, maxY - minY) <= maxEditSize && vertices <= maxVertices) {
      this.#spent += cost
      return true
    }
    this.strike(bytes)
    return false
  }

  /** Works out an edit, unless that costs too much or passes a limit of the land. Giving up is charged for too. */
  attempt(edit: () => Step): Step | undefined {
    const { maxEditSize, maxVertices } = this.#limits
    const side = Math.max(1, maxEditSize / DEFAULTS.maxEditSize)
    const blasts = MAX_BLASTS * side * side * Math.max(1, maxVertices / DEFAULTS.maxVertices)
    let step
    try {
      step = withinBudget(blasts * BLAST_WORK, edit)
    } catch (error) {
      if (!isOverLimit(error)) throw error
    }
    if (!step) this.#spent += blasts
    return step
  }

  /** Counts a message that came to nothing, by the work of reading it. */
  strike(bytes: number): void {
    this.#refill()
    this.#strikes += 1 + bytes / 1024
  }

  spendOnState(): void {
    this.#refill()
    this.#strikes += STRIKES_FOR_A_STATE
  }

  #refill(): void {
    const now = performance.now()
    const earned = ((now - this.#updated) / 1000) * this.#limits.editsPerSecond
    this.#spent = Math.max(0, this.#spent - earned)
    this.#strikes = Math.max(0, this.#strikes - earned)
    this.#updated = now
  }
}
