import { runAll } from '../../core/Emitter.js'
import { transformBounds } from '../../core/geometry/affine.js'
import { scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { columnOf, keyOf, keysIn, rowOf, type ChunkKey } from '../../core/land/chunkKey.js'
import { mapBounds } from '../../core/land/land.js'
import { MAX_SAVE_BYTES } from '../../core/limits.js'
import { ByteReader, ByteWriter } from '../../core/state/bytes.js'
import { UNITS } from '../../core/units.js'
import type { Part } from '../parts/Part.js'
import type { Site } from '../parts/Site.js'

/** In map pixels. */
const SIDE = 512

/** The first `count` of a list that only grows, which makes a snapshot free. */
interface Discovered {
  keys: readonly ChunkKey[]
  count: number
}

/** Calls `onDiscover` once for each square. Squares have keys as chunks do. */
export class Discovery implements Part<Discovered> {
  readonly name = 'discovery'
  /** Rises when some may have been forgotten. */
  epoch = 0
  #keys: ChunkKey[] = []
  #known = new Set<ChunkKey>()
  readonly #due = new Set<ChunkKey>()

  constructor(private readonly site: Site) {}

  get isWanted(): boolean {
    return this.site.settings.onDiscover !== undefined && this.site.model.role.name !== 'follower'
  }

  /** Follows the model, which need not have changed for a reset to count. Returns a function that stops that. */
  open(): () => void {
    return this.site.model.commits.subscribe(({ change }) => change.kind === 'reset' && this.#forget())
  }

  /** Of a point in map pixels. */
  has({ x, y }: Point): boolean {
    return this.#known.has(keyOf(Math.floor(x / SIDE), Math.floor(y / SIDE)))
  }

  /** Somebody is near bounds in map pixels. The user hears of it in `announce`. */
  reach(bounds: Bounds): void {
    const map = scaleBounds(mapBounds(this.site.model.state.land), 1 / UNITS / SIDE)
    const { minX, minY, maxX, maxY } = scaleBounds(bounds, 1 / SIDE)
    const squares = sharedBounds(
      { minX: Math.floor(minX), minY: Math.floor(minY), maxX, maxY },
      { ...map, maxX: Math.ceil(map.maxX) - 1, maxY: Math.ceil(map.maxY) - 1 },
    )
    for (const key of keysIn(squares)) if (!this.#known.has(key)) this.#due.add(key)
  }

  /** Returns whether there was any news. */
  announce(): boolean {
    if (this.#due.size === 0) return false
    runAll(Array.from(this.#due, (key) => () => this.#due.delete(key) && this.#tell(key)))
    return true
  }

  #forget(keys: ChunkKey[] = []): void {
    this.#known = new Set((this.#keys = keys))
    this.#due.clear()
    this.epoch++
  }

  save(): Uint8Array | undefined {
    const [keys, writer] = [this.#keys.toSorted((a, b) => a - b), new ByteWriter()]
    if (keys.length > 0) return writer.list(keys, (key, i) => writer.signed(key - (keys[i - 1] ?? 0))).finish(0)
  }

  snapshot(): Discovered {
    return { keys: this.#keys, count: this.#keys.length }
  }

  prepareRestore(kept: Uint8Array | Discovered | null): () => void {
    const keys = ArrayBuffer.isView(kept) ? readKeys(kept) : kept?.keys.slice(0, kept.count)
    return () => this.#forget(keys)
  }

  #tell(key: ChunkKey): void {
    const { model, settings } = this.site
    const [column, row] = [columnOf(key), rowOf(key)]
    const square = scaleBounds({ minX: column, minY: row, maxX: column + 1, maxY: row + 1 }, SIDE * UNITS)
    const bounds = transformBounds(this.site.map().space.fromUnits, sharedBounds(square, mapBounds(model.state.land)))
    this.#known.add(key)
    this.#keys.push(key)
    settings.onDiscover?.({ bounds, column, row })
  }
}

function readKeys(bytes: Uint8Array): ChunkKey[] {
  const reader = new ByteReader('save', bytes, MAX_SAVE_BYTES)
  let key = 0
  const keys = reader.list(() => (key += reader.signed()))
  reader.end()
  return keys
}
