import { padBounds } from '../geometry/bounds.js'
import { length } from '../geometry/point.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, keysTouching, type Land } from '../land/land.js'
import { WALL_MATERIAL, WALL_STRIDE, wallsOf } from '../land/walls.js'
import { ROUNDING } from '../units.js'

/** A wall, in clip units. It runs along the unit vector (`dx`, `dy`), and has land on the side of (−`dy`, `dx`). */
export interface Shore {
  readonly key: ChunkKey
  readonly ax: number
  readonly ay: number
  readonly bx: number
  readonly by: number
  readonly dx: number
  readonly dy: number
  readonly length: number
  readonly material: number
  /** The one that it leads to, where that is known within its chunk. */
  next?: Shore
}

/** Two chunks may round the place where they meet differently. */
const SLACK = 4 * ROUNDING

/** The walls of a land, as things to walk along. It remembers those that it has been asked for. */
export class Shores {
  readonly #known = new Map<ChunkKey, readonly Shore[]>()

  constructor(public land: Land) {}

  in(key: ChunkKey): readonly Shore[] {
    if (!this.#known.has(key)) this.#known.set(key, shoresOf(this.land, key))
    return this.#known.get(key)!
  }

  /** Where land touches other land at a point, it keeps to its own. */
  after(shore: Shore): Shore | undefined {
    if (shore.next) return shore.next
    const { bx, by } = shore
    const gap = ({ ax, ay }: Shore) => Math.abs(ax - bx) + Math.abs(ay - by)
    let best: Shore | undefined
    for (const key of keysTouching(this.land, padBounds({ minX: bx, minY: by, maxX: bx, maxY: by }, SLACK))) {
      for (const other of this.in(key)) {
        if (other === shore || gap(other) > SLACK) continue
        if (!best || (gap(other) - gap(best) || turn(shore, best) - turn(shore, other)) < 0) best = other
      }
    }
    return best
  }

  forget(key: ChunkKey): void {
    this.#known.delete(key)
  }

  get size(): number {
    return this.#known.size
  }
}

function shoresOf(land: Land, key: ChunkKey): Shore[] {
  const walls = wallsOf(land, key)
  const { minX, minY, maxX, maxY } = chunkBounds(land, key)
  const placeOf = (x: number, y: number) => Math.round(x - minX) * 2 ** 15 + Math.round(y - minY)
  const shores: Shore[] = []
  /** `null` where several start. */
  const starts = new Map<number, Shore | null>()
  for (let w = 0; w < walls.length; w += WALL_STRIDE) {
    const ax = walls[w]
    const ay = walls[w + 1]
    const bx = walls[w + 2]
    const by = walls[w + 3]
    const size = length(bx - ax, by - ay)
    if (size === 0) continue
    const material = walls[w + WALL_MATERIAL]
    const shore = {
      key,
      ax,
      ay,
      bx,
      by,
      dx: (bx - ax) / size,
      dy: (by - ay) / size,
      length: size,
      material,
      next: undefined,
    }
    shores.push(shore)
    starts.set(placeOf(ax, ay), starts.has(placeOf(ax, ay)) ? null : shore)
  }
  for (const shore of shores) {
    const { bx, by } = shore
    if (bx > minX && bx < maxX && by > minY && by < maxY) shore.next = starts.get(placeOf(bx, by)) ?? undefined
  }
  return shores
}

/** Grows with the angle by which the way turns towards the land, from −2 to 2. */
function turn(from: Shore, to: Shore): number {
  return (from.dx * to.dy - from.dy * to.dx > 0 ? 1 : -1) * (1 - from.dx * to.dx - from.dy * to.dy)
}
