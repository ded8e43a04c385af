import type { Point } from 'react-destructible-terrain'

/** Less than this is rounding, in world units. */
const TOLERANCE = 0.02

/** Remembers where each input left our own fighter, to compare that with where it left the server's. */
export class Prediction {
  readonly #places = new Map<number, Point>()

  note(input: number, { x, y }: Point): void {
    this.#places.set(input, { x, y })
  }

  /** The server has obeyed an input. Returns how far to move the fighter, if it was wrong. */
  check(input: number, truth: Point): Point | null {
    const guess = this.#places.get(input)
    for (const earlier of this.#places.keys()) if (earlier < input) this.#places.delete(earlier)
    if (!guess) return null
    const error = { x: truth.x - guess.x, y: truth.y - guess.y }
    if (Math.hypot(error.x, error.y) < TOLERANCE) return null
    // The later guesses were as wrong, and must not be put right a second time.
    for (const place of this.#places.values()) {
      place.x += error.x
      place.y += error.y
    }
    return error
  }

  forget(): void {
    this.#places.clear()
  }
}
