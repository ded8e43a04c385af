import type { Bounds } from '../geometry/bounds.js'

/** From this coverage up is land. Values in between place the outline between pixel centres. */
export const SOLID = 128

/** A byte of coverage for each pixel in `bounds`, read where it lies: alone, or as the last of `stride` bytes. */
export interface BytePlane {
  bounds: Bounds
  values: Uint8Array
  stride: 1 | 4
  /** From a stored byte to coverage, where they differ. */
  ramp?: Uint8Array
}

/** Past the field's edge the last pixel repeats. */
export function coverageAt({ bounds, values, stride, ramp }: BytePlane, x: number, y: number): number {
  const column = x < bounds.minX ? 0 : (x < bounds.maxX ? x : bounds.maxX - 1) - bounds.minX
  const row = y < bounds.minY ? 0 : (y < bounds.maxY ? y : bounds.maxY - 1) - bounds.minY
  const value = values[(row * (bounds.maxX - bounds.minX) + column + 1) * stride - 1]
  return ramp ? ramp[value] : value
}

/** Skips bytes of one value, eight at a time. It may stop up to seven short of the first that differs, or of `end`. */
export function skipEqualBytes(bytes: DataView, from: number, end: number, value: number): number {
  const four = Math.imul(value, 0x01010101)
  let at = from
  while (at + 8 <= end && bytes.getInt32(at, true) === four && bytes.getInt32(at + 4, true) === four) at += 8
  return at
}
