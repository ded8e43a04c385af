import { length, type Point } from '../../core/geometry/point.js'
import type { Bump } from './Sweeper.js'
import type { UprightSweeper } from './UprightSweeper.js'

/** After so many steps in which it has got nowhere, it stops trying. */
const PATIENCE = 30

/** It is held by no more than so many of the last things that it ran into. */
const KEPT = 6

/**
 * Notices that a character with no wish of its own is held still, as a swimmer is under a raft, or one on sloping ice by a
 * wall. A sweep wakes every body near it, so one that pressed on for ever would keep them all from sleeping.
 */
export class Jam {
  #since?: { at: Point; pull: number; steps: number; bumps: readonly Bump[] }
  #ground: Bump | null = null

  /** Whether all that stopped it is still there. `pull` is the sign of its weight. */
  holds(sweeper: UprightSweeper, pull: number): boolean {
    const since = this.#since
    if (!since || since.steps < PATIENCE) return false
    const isSame = since.pull === pull && isAt(sweeper, since.at)
    const isHeld = (bump: Bump | null) => !bump || sweeper.stillTouches(bump)
    if (isSame && isHeld(this.#ground) && since.bumps.every(isHeld)) return true
    this.clear()
    return false
  }

  /** After a step with no wish of its own. */
  note(sweeper: UprightSweeper, pull: number, ground: Bump | null): void {
    if (sweeper.bumps.length === 0 && !this.#since) return
    this.#ground = ground && sweeper.pinned(ground)
    const bumps = sweeper.bumps.map((bump) => sweeper.pinned(bump))
    const since = this.#since
    if (since?.pull === pull && isAt(sweeper, since.at))
      this.#since = { ...since, steps: since.steps + 1, bumps: [...since.bumps, ...bumps].slice(-KEPT) }
    else this.#since = bumps.length > 0 ? { at: sweeper.at, pull, steps: 0, bumps } : undefined
  }

  clear(): void {
    this.#since = undefined
  }
}

function isAt({ at, hull }: UprightSweeper, { x, y }: Point): boolean {
  return length(at.x - x, at.y - y) < hull.skin / 2
}
