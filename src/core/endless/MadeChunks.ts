import { clippingRelative } from '../geometry/clip.js'
import { AIR } from '../land/chunk.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, type Land } from '../land/land.js'
import type { Maker } from '../land/Maker.js'
import type { Made, ChunkSource } from '../land/source.js'
import { unmetered } from '../work.js'
import { fingerprintOf, landmarksOf } from './fingerprint.js'

interface KeptChunk {
  readonly made: Made
  readonly weight: number
  /** Whether it was read since it was last spared. */
  isUsed: boolean
}

/** What a chunk of air weighs against one of land. */
const AIR_WEIGHT = 1 / 8

/** The untouched chunks of one endless map. Past its budget, it forgets those that have not been read for longest. */
export class MadeChunks implements Maker {
  /** In chunks of land, beside those that are kept. */
  budget = 256
  count = 0
  /** The next to go comes first. */
  readonly #entries = new Map<ChunkKey, KeptChunk>()
  readonly #keepers = new Map<ChunkKey, number>()
  /** Of those that nobody keeps. */
  #weight = 0
  #holds = 0
  #fingerprint?: string

  /** `map` gives only the size. */
  constructor(
    private readonly map: Land,
    private readonly source: ChunkSource,
  ) {}

  at(key: ChunkKey): Made {
    const known = this.#entries.get(key)
    if (known) return ((known.isUsed = true), known.made)
    this.#trim()
    const made = unmetered(() => clippingRelative(() => this.source(chunkBounds(this.map, key))))
    const weight = made.chunk === AIR && !made.uncut ? AIR_WEIGHT : 1
    this.count++
    this.#entries.set(key, { made, weight, isUsed: false })
    if (!this.#keepers.has(key)) this.#weight += weight
    return made
  }

  hold<Result>(act: () => Result): Result {
    this.#holds++
    try {
      return clippingRelative(act)
    } finally {
      this.#holds--
      this.#trim()
    }
  }

  keep(keys: readonly ChunkKey[]): () => void {
    for (const key of keys) this.#addKeepers(key, 1)
    return () => {
      for (const key of keys) this.#addKeepers(key, -1)
      this.#trim()
    }
  }

  fingerprint(keys?: readonly ChunkKey[]): string {
    const at = (key: ChunkKey) => this.at(key)
    if (keys) return fingerprintOf(this.map, at, keys)
    return (this.#fingerprint ??= fingerprintOf(this.map, at, landmarksOf(this.map, at)))
  }

  #addKeepers(key: ChunkKey, more: 1 | -1): void {
    const before = this.#keepers.get(key) ?? 0
    if (before + more > 0) this.#keepers.set(key, before + more)
    else this.#keepers.delete(key)
    if (before === 0 || before + more === 0) this.#weight -= more * (this.#entries.get(key)?.weight ?? 0)
  }

  #trim(): void {
    if (this.#holds > 0 || this.#weight <= this.budget) return
    for (const [key, entry] of this.#entries) {
      if (this.#weight <= 0.9 * this.budget) return
      if (this.#keepers.has(key)) continue
      this.#entries.delete(key)
      if (entry.isUsed) this.#entries.set(key, Object.assign(entry, { isUsed: false }))
      else this.#weight -= entry.weight
    }
  }
}
