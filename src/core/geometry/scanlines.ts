import type { Bounds } from './bounds.js'
import { forEachEdge, type Region } from './ring.js'

/**
 * Visits the runs of cells whose centres a region holds, row by row. Cells are `size` clip units wide, and `cells` bounds
 * their numbers. A run goes up to `to`, without it.
 */
export function forEachRun(
  region: Region,
  size: number,
  cells: Bounds,
  visit: (row: number, from: number, to: number) => void,
): void {
  const cell = (value: number) => Math.ceil(value / size - 0.5)
  const rows = new Map<number, [column: number, winding: number][]>()
  forEachEdge(region, (ax, ay, bx, by) => {
    const end = Math.min(cells.maxY, cell(Math.max(ay, by)))
    for (let row = Math.max(cells.minY, cell(Math.min(ay, by))); row < end; row++) {
      const x = ax + ((bx - ax) * ((row + 0.5) * size - ay)) / (by - ay)
      if (!rows.has(row)) rows.set(row, [])
      rows.get(row)!.push([Math.max(cells.minX, Math.min(cells.maxX, cell(x))), by < ay ? 1 : -1])
    }
  })
  for (const [row, crossings] of rows) {
    let winding = 0
    crossings.sort((a, b) => a[0] - b[0])
    crossings.forEach(([column, turn], i) => {
      winding += turn
      if (winding > 0 && crossings[i + 1][0] > column) visit(row, column, crossings[i + 1][0])
    })
  }
}
