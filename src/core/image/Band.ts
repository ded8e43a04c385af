import { clamp } from '../geometry/point.js'
import { CHUNK_PIXELS } from '../units.js'
import { skipEqualBytes, SOLID, type BytePlane } from './BytePlane.js'

/**
 * A field's coverage under one row of chunks, with a pixel more all round. It is small enough to stay in the cache,
 * which following an outline down a whole image is not. V8 keeps bounds as floats, and `| 0` keeps those out of the
 * tracer's loops, which would be compiled again for them.
 */
export class Band {
  readonly stride: number
  readonly values: Uint8Array
  /** Room for whoever traces a chunk to mark its samples. */
  readonly marks = new Uint8Array((CHUNK_PIXELS + 3) * (CHUNK_PIXELS + 3))
  /**
   * For each chunk, the pixels in it or just right of it that are land with air on their left, as x, y… It is `null`
   * where no row in or next to the chunk has both.
   */
  entries: (number[] | null)[] = []
  #top = 0

  /** The chunks run from `minX` to `maxX`, in map pixels. */
  constructor(
    readonly field: BytePlane,
    private readonly minX: number,
    private readonly maxX: number,
  ) {
    this.stride = (field.bounds.maxX - field.bounds.minX + 2) | 0
    this.values = new Uint8Array(this.stride * (CHUNK_PIXELS + 2))
  }

  indexOf(x: number, y: number): number {
    return ((y - this.#top) * this.stride + x - this.field.bounds.minX + 1) | 0
  }

  /** Moves to these rows of the map. */
  read(minY: number, maxY: number): this {
    const { field, minX, maxX } = this
    const entries = new Array<number[] | null>(Math.ceil((maxX - minX) / CHUNK_PIXELS)).fill(null)
    const chunkOf = (x: number) => clamp(Math.floor((x - minX) / CHUNK_PIXELS), 0, entries.length - 1)
    this.entries = entries
    this.#top = minY - 1
    for (let y = minY - 1; y <= maxY; y++) {
      const row = clamp(y, field.bounds.minY, field.bounds.maxY - 1) - field.bounds.minY
      copyRow(field, row | 0, this.values, this.indexOf(field.bounds.minX, y), (x, intoLand) => {
        for (let chunk = chunkOf(x - 1); chunk <= chunkOf(x); chunk++) {
          const own = (entries[chunk] ??= [])
          if (intoLand && x >= minX && x <= maxX && y >= minY && y < maxY) own.push(x | 0, y | 0)
        }
      })
    }
    return this
  }
}

/** Copies a row run by run, and calls back with each pixel that is land after air, or air after land. */
function copyRow(
  field: BytePlane,
  row: number,
  to: Uint8Array,
  at: number,
  cross: (x: number, intoLand: boolean) => void,
) {
  const { bounds, values, stride, ramp } = field
  const width = (bounds.maxX - bounds.minX) | 0
  const first = row * width
  const words = stride === 4 ? new Int32Array(values.buffer, values.byteOffset + 4 * first, width) : null
  const bytes = words ? null : new DataView(values.buffer, values.byteOffset + first, width)
  for (let from = 0, end = 1; from < width; from = end++) {
    const value = values[(first + from + 1) * stride - 1]
    const coverage = ramp ? ramp[value] : value
    if (from > 0 && coverage >= SOLID !== to[at + from - 1] >= SOLID) cross(bounds.minX + from, coverage >= SOLID)
    // Edges are short runs, for which skipping and `fill` cost more than they save.
    const short = Math.min(width, from + 8)
    to[at + from] = coverage
    while (end < short && values[(first + end + 1) * stride - 1] === value) to[at + end++] = coverage
    if (end < from + 8) continue
    end = words ? skipEqualAlpha(words, end, value << 24) : skipEqualBytes(bytes!, end, width, value)
    while (end < width && values[(first + end + 1) * stride - 1] === value) end++
    to.fill(coverage, at + from, at + end)
  }
  to[at - 1] = to[at]
  to[at + width] = to[at + width - 1]
}

/** This is the only loop that reads every pixel, so it takes eight at a time. */
function skipEqualAlpha(words: Int32Array, from: number, alpha: number): number {
  let x = from
  for (const end = words.length - 8; x <= end; x += 8) {
    const low = (words[x] ^ alpha) | (words[x + 1] ^ alpha) | (words[x + 2] ^ alpha) | (words[x + 3] ^ alpha)
    const high = (words[x + 4] ^ alpha) | (words[x + 5] ^ alpha) | (words[x + 6] ^ alpha) | (words[x + 7] ^ alpha)
    if ((low | high) >>> 24) break
  }
  return x
}
