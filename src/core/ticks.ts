/** Fluids, fire and collapse go on in ticks, whatever the step of the world is. */
export const TICKS_A_SECOND = 60

/** More ticks than this are not made up for at once, or a slow frame would cause a slower one. */
const MAX_TICKS = 8

/** Turns seconds into whole ticks. */
export class TickClock {
  /** The part of a tick that is owed. */
  #due = 0

  /** Returns the ticks that are due after so many more seconds. */
  advance(seconds: number): number {
    // Rapier's timestep is a 32-bit float, and a sixtieth must still be one tick.
    const due = Math.min(MAX_TICKS, this.#due + Math.round(seconds * TICKS_A_SECOND * 4096) / 4096)
    this.#due = due % 1
    return Math.floor(due)
  }

  reset(): void {
    this.#due = 0
  }
}
