import type { Bounds } from '../geometry/bounds.js'

/** From this coverage up is land. Values in between place the outline between pixel centres. */
export const SOLID = 128

/** A byte of coverage for each pixel in `bounds`, read where it lies: alone, or as the last of `stride` bytes. */
export interface Field {
  bounds: Bounds
  values: Uint8Array
  stride: 1 | 4
  /** From a stored byte to coverage, where they differ. */
  ramp?: Uint8Array
}

/** Past the field's edge the last pixel repeats. */
export function coverageAt({ bounds, values, stride, ramp }: Field, x: number, y: number): number {
  const column = x < bounds.minX ? 0 : (x < bounds.maxX ? x : bounds.maxX - 1) - bounds.minX
  const row = y < bounds.minY ? 0 : (y < bounds.maxY ? y : bounds.maxY - 1) - bounds.minY
  const value = values[(row * (bounds.maxX - bounds.minX) + column + 1) * stride - 1]
  return ramp ? ramp[value] : value
}

/**
 * Calls back with each pixel of a row that is land when the one before it is air, or the other way round.
 * This is the only loop that reads every pixel, so it skips eight equal ones at a time.
 */
export function forEachCrossing(field: Field, y: number, visit: (x: number, intoLand: boolean) => void): void {
  const { bounds, values, stride, ramp } = field
  const width = bounds.maxX - bounds.minX
  const first = (y - bounds.minY) * width
  const words = stride === 4 ? new Int32Array(values.buffer, values.byteOffset + 4 * first, width) : null
  let last = values[(first + 1) * stride - 1]
  let solid = (ramp ? ramp[last] : last) >= SOLID
  for (let x = 1; x < width; x++) {
    if (words) x = skipEqualAlpha(words, x, last << 24)
    const value = values[(first + x + 1) * stride - 1]
    if (value === last) continue
    last = value
    if ((ramp ? ramp[value] : value) >= SOLID !== solid) visit(bounds.minX + x, (solid = !solid))
  }
}

function skipEqualAlpha(words: Int32Array, from: number, alpha: number): number {
  let x = from
  for (const end = words.length - 9; x <= end; x += 8) {
    const low = (words[x] ^ alpha) | (words[x + 1] ^ alpha) | (words[x + 2] ^ alpha) | (words[x + 3] ^ alpha)
    const high = (words[x + 4] ^ alpha) | (words[x + 5] ^ alpha) | (words[x + 6] ^ alpha) | (words[x + 7] ^ alpha)
    if ((low | high) >>> 24) break
  }
  return x
}
