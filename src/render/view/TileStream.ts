import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { chunkOf, featuresOf, keysTouching, uncutOf } from '../../core/land/land.js'
import { wallsOf } from '../../core/land/walls.js'
import type { State } from '../../core/state/state.js'
import { CHUNK_UNITS, UNITS } from '../../core/units.js'
import type { Picture } from '../land/Picture.js'
import { trianglesIn } from '../stamp/stampData.js'
import type { Sight } from './Lookout.js'

/**
 * The milliseconds of a frame that go to making tiles: for those ahead, and more for each map pixel that the view has moved;
 * for those that show already; and for the very first view. Drawing one takes about `drawing`.
 */
const BUDGET = { ahead: 0.5, perPixel: 1 / 24, showing: 40, first: 500, drawing: 3 }

/** So many tiles that show are made in a frame, however long they take: a gap at the edge of a moving view is worse than a late frame. */
const EDGE = 4

interface TileJob {
  square: Bounds
  /** What is left to do before it is drawn. */
  steps: Iterator<unknown>
  isDrawn?: boolean
  release(): void
}

/** Gives the picture of an endless map the tiles that are looked at, in slices, and takes away the others. */
export class TileStream {
  readonly #jobs = new Map<string, TileJob>()
  #done?: ReadonlyMap<string, Sight>

  constructor(private readonly picture: Picture) {}

  get squares(): Bounds[] {
    return [...this.#jobs.values()].flatMap(({ square, isDrawn }) => (isDrawn ? square : []))
  }

  /** Once a frame. `sights` has the most urgent first. Returns whether anything may have changed. */
  advance(sights: ReadonlyMap<string, Sight>, state: State, travel: number): boolean {
    if (sights === this.#done) return false
    const jobs = this.#jobs
    const [start, urgent] = [performance.now(), jobs.size === 0 ? BUDGET.first : BUDGET.showing]
    const ahead = Math.min(BUDGET.showing, BUDGET.ahead + BUDGET.perPixel * travel)
    this.#drop(sights)
    let [hasWorked, made] = [false, 0]
    for (const [key, { square, distance }] of sights) {
      const isOver = () => performance.now() - start > (distance > 0 ? ahead : made < EDGE ? Infinity : urgent)
      if (jobs.get(key)?.isDrawn) continue
      if (isOver()) return true
      const job = jobs.get(key) ?? jobs.set(key, this.#begin(square, state)).get(key)!
      while (!job.steps.next().done) {
        hasWorked = true
        if (isOver()) return true
      }
      // Drawing cannot be sliced, so it gets a frame to itself where there is time.
      if (hasWorked && distance > 0 && ahead < BUDGET.drawing) return true
      this.picture.add(square)
      job.isDrawn = hasWorked = true
      made++
    }
    this.#done = sights
    return true
  }

  dispose(): void {
    this.#drop(new Map())
  }

  #drop(kept: ReadonlyMap<string, Sight>): void {
    for (const [key, { square, release }] of this.#jobs) {
      if (kept.has(key) || !this.#jobs.delete(key)) continue
      this.picture.remove(square)
      release()
    }
  }

  /** A tile reads the walls of the chunks around it, and those depend on the next. Each step finds the last one's work kept. */
  #begin(square: Bounds, { land, start }: State): TileJob {
    const area = scaleBounds(square, UNITS)
    const [near, far] = [1, CHUNK_UNITS + 1].map((margin) => keysTouching(land, padBounds(area, margin)))
    function* steps() {
      for (const key of near) {
        yield chunkOf(land, key)
        for (const each of [land, uncutOf(start)]) wallsOf(each, key)
        yield trianglesIn(
          chunkOf(land, key).materials.map(({ region }) => region),
          area,
        )
      }
    }
    return { square, steps: steps(), release: featuresOf(land).maker!.keep(far) }
  }
}
