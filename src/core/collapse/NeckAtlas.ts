import { padBounds, segmentNear, type Bounds } from '../geometry/bounds.js'
import { length, side } from '../geometry/point.js'
import { columnOf, keysIn, rowOf, type ChunkKey } from '../land/chunkKey.js'
import { changedChunks, chunkBounds, keysTouching, type Land } from '../land/land.js'
import { chunksAffected } from '../land/walls.js'
import type { Rules } from '../rules.js'
import { necksFrom, WIDEST, type NeckEnd, type Neck } from './necks.js'
import { Shores, type Shore } from './Shores.js'

/** One end of a neck. */
export interface NeckCrossing {
  readonly neck: Neck
  readonly here: NeckEnd
  readonly there: NeckEnd
}

/** The necks that end in a chunk: by wall, in the order in which a walk along that meets them. */
export interface AtlasPage {
  /** `null` where there are too many to find. */
  readonly crossings: ReadonlyMap<Shore, readonly NeckCrossing[]> | null
  /** What it takes to make, whether or not it had to be made. */
  readonly work: number
}

/** It forgets everything when it knows more chunks, or when more have changed. */
const MOST = { known: 2048, changed: 64 }

/** Finds the necks of a land where it is asked, and remembers them until the land there changes. */
export class NeckAtlas {
  shores: Shores
  readonly #necks = new Map<ChunkKey, ReturnType<typeof necksFrom>>()
  readonly #pages = new Map<ChunkKey, AtlasPage>()

  constructor(
    land: Land,
    readonly rules: Rules,
  ) {
    this.shores = new Shores(land)
  }

  get land(): Land {
    return this.shores.land
  }

  standOn(land: Land): void {
    const { shores } = this
    if (shores.size > MOST.known || changedChunks(shores.land, land).length > MOST.changed) {
      this.shores = new Shores(land)
      this.#necks.clear()
      return this.#pages.clear()
    }
    for (const key of chunksAffected(shores.land, land)) {
      shores.forget(key)
      for (const near of around(key, 1)) this.#necks.delete(near)
      for (const near of around(key, 2)) this.#pages.delete(near)
    }
    shores.land = land
  }

  /** Those that run through or by bounds in clip units. Some may have a rival that a page prefers. */
  necksIn(bounds: Bounds): Neck[] {
    return keysTouching(this.land, padBounds(bounds, WIDEST))
      .flatMap((key) => this.#necksFrom(key).necks ?? [])
      .filter(({ ends: [a, b] }) => segmentNear(bounds, a.x, a.y, b.x, b.y))
  }

  page(key: ChunkKey): AtlasPage {
    if (!this.#pages.has(key)) this.#pages.set(key, this.#makePage(key))
    return this.#pages.get(key)!
  }

  #necksFrom(key: ChunkKey) {
    if (!this.#necks.has(key)) this.#necks.set(key, necksFrom(this.shores, this.rules, key))
    return this.#necks.get(key)!
  }

  #makePage(key: ChunkKey): AtlasPage {
    const found = keysTouching(this.land, padBounds(chunkBounds(this.land, key), 1)).map((near) =>
      this.#necksFrom(near),
    )
    const work = this.#necksFrom(key).work
    if (found.some(({ necks }) => !necks)) return { crossings: null, work }
    const near = found.flatMap(({ necks }) => necks!)
    const crossings = new Map<Shore, NeckCrossing[]>()
    for (const neck of near) {
      if (!neck.ends.some(({ shore }) => shore.key === key) || near.some((other) => displaces(other, neck))) continue
      for (const [here, there] of [neck.ends, neck.ends.toReversed()]) {
        if (here.shore.key === key)
          crossings.set(here.shore, [...(crossings.get(here.shore) ?? []), { neck, here, there }])
      }
    }
    for (const list of crossings.values())
      list.sort(
        (a, b) => a.here.along - b.here.along || side(a.here.x, a.here.y, a.there.x, a.there.y, b.there.x, b.there.y),
      )
    return { crossings, work }
  }
}

function around(key: ChunkKey, chunks: number): ChunkKey[] {
  const [column, row] = [columnOf(key), rowOf(key)]
  return keysIn(padBounds({ minX: column, minY: row, maxX: column, maxY: row }, chunks))
}

/** Of necks that cross or are nearly the same, the weakest stays. */
function displaces(rival: Neck, neck: Neck): boolean {
  const [a, b] = neck.ends
  const [c, d] = rival.ends
  if (rival === neck || Math.abs(a.x + b.x - c.x - d.x) + Math.abs(a.y + b.y - c.y - d.y) > neck.width + rival.width)
    return false
  if ((rival.strength - neck.strength || c.y - a.y || c.x - a.x || d.y - b.y || d.x - b.x) >= 0) return false
  const isAt = (p: NeckEnd, q: NeckEnd) => length(p.x - q.x, p.y - q.y) < neck.width / 8
  const parts = (p: NeckEnd, q: NeckEnd, r: NeckEnd, s: NeckEnd) =>
    side(p.x, p.y, q.x, q.y, r.x, r.y) * side(p.x, p.y, q.x, q.y, s.x, s.y) < 0
  return (isAt(a, c) && isAt(b, d)) || (isAt(a, d) && isAt(b, c)) || (parts(a, b, c, d) && parts(c, d, a, b))
}
