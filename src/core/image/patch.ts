import type { Bounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'

/** How many pixels around a chunk a patch holds. Tracing reads one, and spreading a material's label one more. */
export const APRON = 2

/** One chunk of a plane with an apron around it. Past the map's edge the last pixel repeats. */
export interface Patch {
  values: Uint8Array
  /** Of `values`, apron included. */
  columns: number
  rows: number
}

/** `bounds` is in map pixels. */
export function readPatch(plane: Uint8Array, width: number, height: number, bounds: Bounds): Patch {
  const left = bounds.minX - APRON
  const columns = bounds.maxX - bounds.minX + 2 * APRON
  const rows = bounds.maxY - bounds.minY + 2 * APRON
  const values = new Uint8Array(columns * rows)
  const from = Math.max(0, left)
  const to = Math.min(width, left + columns)
  for (let row = 0; row < rows; row++) {
    const line = clamp(bounds.minY - APRON + row, 0, height - 1) * width
    const start = row * columns - left
    values.set(plane.subarray(line + from, line + to), start + from)
    for (let x = left; x < from; x++) values[start + x] = plane[line]
    for (let x = to; x < left + columns; x++) values[start + x] = plane[line + width - 1]
  }
  return { values, columns, rows }
}
