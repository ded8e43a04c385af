import { cleanRing, rectangleRing, type Region, type Ring } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { fitToChunk } from '../land/fit.js'
import { UNITS } from '../units.js'
import type { SampleGrid, Samples } from './SampleGrid.js'

/** How far simplifying may move an outline. */
const TOLERANCE = UNITS / 10

/** Two outlines come close only around a sample. Vertices this near one stay, so that simplifying makes none cross. */
const PINNED = 2.5 * TOLERANCE

const [OUT, IN, WALKED] = [0, 1, 2]

/** For each sample, and a frame around them all. It is shared because tracing runs no code of the user's. */
let marks = new Uint8Array(0)

/** Marching squares: the part of a chunk where `solid` is above 0 and `hollow` is not. */
export function traceSamples(grid: SampleGrid, solid: Samples, hollow?: Samples): Region {
  const { bounds, cell, count, xs, ys } = grid
  if (solid.above === 0 || hollow?.above === count) return []
  if (solid.above === count && !hollow?.above) return [rectangleRing(bounds)]

  const stride = xs.length + 2
  const size = stride * (ys.length + 2)
  marks = marks.length < size ? new Uint8Array(size) : marks.fill(OUT, 0, size)
  mark(grid, solid.values, hollow?.values)

  const isNearLine = (value: number) => Math.abs(value - Math.round(value / cell) * cell) < PINNED
  const isPinned = (x: number, y: number) => onBorder(bounds, x, y) || (isNearLine(x) && isNearLine(y))
  const rings: Ring[] = []
  for (let at = stride; at < size; at++) {
    if (marks[at] !== IN || marks[at - 1] !== OUT) continue
    const ring = cleanRing(walk(grid, solid.values, hollow?.values, (at % stride) - 1, Math.floor(at / stride) - 1))
    if (ring.length > 0) rings.push(simplifyRing(ring, TOLERANCE, isPinned))
  }
  return fitToChunk(rings, bounds)
}

function mark({ xs, ys }: SampleGrid, solid: Float64Array, hollow?: Float64Array): void {
  const [columns, into] = [xs.length, marks]
  for (let row = 0, i = 0, at = columns + 3; row < ys.length; row++, at += 2) {
    if (hollow) for (let end = i + columns; i < end; i++) into[at++] = +(solid[i] > 0) & +(hollow[i] <= 0)
    else for (let end = i + columns; i < end; i++) into[at++] = +(solid[i] > 0)
  }
}

/** Goes once around a ring, with a sample that is in on one hand and one that is out on the other. */
function walk(
  { xs, ys }: SampleGrid,
  solid: Float64Array,
  hollow: Float64Array | undefined,
  firstColumn: number,
  firstRow: number,
): Ring {
  const columns = xs.length
  const stride = columns + 2
  const ring: number[] = []
  let column = firstColumn
  let row = firstRow
  let outX = -1
  let outY = 0
  do {
    const at = (row + 1) * stride + column + 1
    if (outX === -1) marks[at] = WALKED
    const toColumn = column + outX
    const toRow = row + outY
    if (toColumn >= 0 && toColumn < columns && toRow >= 0 && toRow < ys.length) {
      const from = row * columns + column
      const to = toRow * columns + toColumn
      // Each field places its own edge, so their scales need not match.
      let share = solid[to] > 0 ? 1 : solid[from] / (solid[from] - solid[to])
      if (hollow && hollow[to] > 0) share = Math.min(share, hollow[from] / (hollow[from] - hollow[to]))
      ring.push(
        xs[column] + Math.round((xs[toColumn] - xs[column]) * share),
        ys[row] + Math.round((ys[toRow] - ys[row]) * share),
      )
    } else ring.push(xs[column], ys[row])

    const aheadX = 0 - outY
    const aheadY = outX
    // Checked first, so that samples that touch at a corner are joined.
    if (marks[at + (outY + aheadY) * stride + outX + aheadX] !== OUT) {
      column += outX + aheadX
      row += outY + aheadY
      outX = 0 - aheadX
      outY = 0 - aheadY
    } else if (marks[at + aheadY * stride + aheadX] !== OUT) {
      column += aheadX
      row += aheadY
    } else {
      outX = aheadX
      outY = aheadY
    }
  } while (column !== firstColumn || row !== firstRow || outX !== -1)
  return ring
}
