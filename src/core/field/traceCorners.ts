import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { positive } from '../geometry/clip.js'
import type { Region } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { SampleGrid } from './SampleGrid.js'
import { traceSamples } from './traceSamples.js'

/** Where a value at the corners of some cells is above 0, to within `tolerance`. That and `size` are in clip units. */
export function traceCorners(
  cells: Bounds,
  size: number,
  tolerance: number,
  valueAt: (column: number, row: number) => number,
): Region {
  const grid = new SampleGrid(scaleBounds(cells, size), size)
  const values = new Float64Array(grid.count)
  let above = 0
  for (let row = cells.minY, i = 0; row <= cells.maxY; row++) {
    for (let column = cells.minX; column <= cells.maxX; column++) above += +((values[i++] = valueAt(column, row)) > 0)
  }
  const isPinned = (x: number, y: number) => onBorder(grid.bounds, x, y)
  return positive(traceSamples(grid, { values, above }).map((ring) => simplifyRing(ring, tolerance, isPinned)))
}
