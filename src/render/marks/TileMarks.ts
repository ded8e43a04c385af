import { DataTexture, LinearFilter, type Texture } from 'three'
import { scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { cellsIn } from '../../core/geometry/CellMask.js'
import type { Chunk } from '../../core/land/chunk.js'
import { columnOf, rowOf, type ChunkKey } from '../../core/land/chunkKey.js'
import { memoize } from '../../core/memoize.js'
import type { Rules } from '../../core/rules.js'
import { CHUNK_PIXELS } from '../../core/units.js'
import { storedHealth } from '../../core/wear/wear.js'
import { TEXEL } from './marks.js'

const SIDE = CHUNK_PIXELS / TEXEL

/** Gives how charred and how hot each texel of a chunk is, as two bytes, row by row. */
export type Scorch = (key: ChunkKey) => Uint8Array | undefined

const wearOf = /* @__PURE__ */ memoize((wear: Chunk['wear'], rules: Rules) => {
  const texels = new Uint8Array(SIDE * SIDE)
  for (const { material, rows } of wear) {
    const health = storedHealth(rules.materials[material])
    rows.forEach((runs, y) => {
      const first = Math.floor(y / TEXEL) * SIDE
      for (let i = 0; i < runs.length; i += 2) {
        const [share, end] = [Math.ceil(255 * Math.min(1, runs[i + 1] / health)), runs[i + 2] ?? CHUNK_PIXELS]
        for (let at = first + Math.floor(runs[i] / TEXEL); at < first + end / TEXEL; at++)
          if (share > texels[at]) texels[at] = share
      }
    })
  }
  return texels
})

/** A tile's texture of marks, which is made when there first are some. It is its own uniform. */
export class TileMarks {
  value: Texture | null = null
  /** What it covers, in map pixels. */
  readonly extent: Bounds
  readonly #texels: Bounds
  #bytes?: Uint8Array

  constructor(shown: Bounds) {
    this.#texels = cellsIn(shown, TEXEL)
    this.extent = scaleBounds(this.#texels, TEXEL)
  }

  /** Brings one chunk up to date. */
  draw(key: ChunkKey, chunk: Chunk, rules: Rules, scorch?: Uint8Array): void {
    const wear = chunk.wear.length > 0 ? wearOf(chunk.wear, rules) : undefined
    const [all, left, top] = [this.#texels, columnOf(key) * SIDE, rowOf(key) * SIDE]
    const { minX, minY, maxX, maxY } = sharedBounds(all, { minX: left, minY: top, maxX: left + SIDE, maxY: top + SIDE })
    if (minX >= maxX || minY >= maxY || !(wear || scorch || this.#bytes)) return
    const [width, height] = [all.maxX - all.minX, all.maxY - all.minY]
    const bytes = (this.#bytes ??= new Uint8Array(4 * width * height))
    for (let y = minY; y < maxY; y++) {
      let to = 4 * ((y - all.minY) * width + minX - all.minX)
      for (let from = (y - top) * SIDE + minX - left, end = from + maxX - minX; from < end; from++, to += 4) {
        bytes[to] = wear ? wear[from] : 0
        bytes[to + 1] = scorch ? scorch[2 * from] : 0
        bytes[to + 2] = scorch ? scorch[2 * from + 1] : 0
      }
    }
    this.value ??= Object.assign(new DataTexture(bytes, width, height), {
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    })
    this.value.needsUpdate = true
  }

  dispose(): void {
    this.value?.dispose()
  }
}
