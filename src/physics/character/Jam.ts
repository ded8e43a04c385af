import { length, type Point } from '../../core/geometry/point.js'
import type { Bump, Sweeper } from './Sweeper.js'

/** After so many steps in which it has got nowhere, it stops trying. */
const PATIENCE = 30

/**
 * Notices that a character is held still off the ground, as a swimmer is under a roof or a raft. A sweep wakes every body
 * near it, so one that pressed on for ever would keep them all from sleeping.
 */
export class Jam {
  #since?: { at: Point; steps: number; bumps: readonly Bump[] }

  /** Whether all that stopped it is still there. */
  holds(sweeper: Sweeper): boolean {
    const since = this.#since
    if (!since || since.steps < PATIENCE) return false
    if (isAt(sweeper, since.at) && since.bumps.every((bump) => sweeper.stillTouches(bump))) return true
    this.clear()
    return false
  }

  /** After a flight with no wish of its own, in which it met these. */
  note(sweeper: Sweeper, bumps: readonly Bump[]): void {
    const since = this.#since
    if (since && isAt(sweeper, since.at))
      this.#since = { at: since.at, steps: since.steps + 1, bumps: bumps.length > 0 ? bumps : since.bumps }
    else this.#since = bumps.length > 0 ? { at: sweeper.at, steps: 0, bumps } : undefined
  }

  clear(): void {
    this.#since = undefined
  }
}

function isAt({ at, hull }: Sweeper, { x, y }: Point): boolean {
  return length(at.x - x, at.y - y) < hull.skin / 2
}
