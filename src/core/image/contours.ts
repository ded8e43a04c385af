import type { Bounds } from '../geometry/bounds.js'
import { cleanRing, rectangleRing, type Ring } from '../geometry/ring.js'
import { UNITS } from '../units.js'
import type { Band } from './Band.js'
import { SOLID } from './field.js'

/** Samples are sums of four coverages. A tie is land, which keeps a diagonal rope whole across a seam. */
const LEVEL = 4 * SOLID - 2

/**
 * Marching squares over one chunk, giving rings in clip units. Samples lie at pixel centres and on the chunk's border.
 * Neighbours share those on the border, so their outlines meet exactly. A frame of air closes every ring.
 * Only samples along the border and the outline are read. `entries` is as in `Band`.
 */
export function contours(band: Band, bounds: Bounds, entries: readonly number[] | null): Ring[] {
  const grid = new Grid(band, bounds)
  const { left, top, lastColumn, lastRow } = grid
  if (!entries) {
    let solidRows = 0
    for (let row = 1; row <= lastRow; row++) if (band.values[band.indexOf(left + 2, top + row)] >= SOLID) solidRows++
    if (solidRows === 0 || solidRows === lastRow) return solidRows === 0 ? [] : [rectangleRing(bounds)]
  }

  const visited = band.marks.fill(0)
  const rings: Ring[] = []
  const start = (column: number, row: number) => {
    if (visited[row * lastColumn + column]) return
    if (grid.sample(column, row) < LEVEL || grid.sample(column - 1, row) >= LEVEL) return
    const ring = cleanRing(walk(grid, column, row, visited))
    if (ring.length > 0) rings.push(ring)
  }
  for (let i = 0; entries && i < entries.length; i += 2) start(entries[i] - left, entries[i + 1] - top)
  // Rings also begin at the left border, and along the top and bottom, whose samples are mixed from two rows.
  for (let row = 1; row <= lastRow; row++) start(1, row)
  for (let column = 2; column <= lastColumn; column++) {
    start(column, 1)
    start(column, lastRow)
  }
  return rings
}

/** A chunk's samples. Along each axis, 0 is the frame, 1 is the border and 2 is the first pixel. */
class Grid {
  readonly left: number
  readonly top: number
  readonly lastColumn: number
  readonly lastRow: number
  private readonly values: Uint8Array
  private readonly stride: number
  private readonly origin: number

  constructor(band: Band, bounds: Bounds) {
    this.left = (bounds.minX / UNITS - 2) | 0
    this.top = (bounds.minY / UNITS - 2) | 0
    this.lastColumn = (bounds.maxX / UNITS - this.left) | 0
    this.lastRow = (bounds.maxY / UNITS - this.top) | 0
    this.values = band.values
    this.stride = band.stride | 0
    this.origin = band.indexOf(this.left, this.top) | 0
  }

  isFrame(column: number, row: number): boolean {
    return column < 1 || row < 1 || column > this.lastColumn || row > this.lastRow
  }

  sample(column: number, row: number): number {
    if (this.isFrame(column, row)) return 0
    const { values, stride } = this
    const at = this.origin + row * stride + column
    const across = column === 1 ? 1 : column === this.lastColumn ? -1 : 0
    const down = row === 1 ? stride : row === this.lastRow ? -stride : 0
    return values[at] + values[at + across] + values[at + down] + values[at + across + down]
  }

  /** In clip units. */
  x(column: number): number {
    return position(this.left, column, this.lastColumn)
  }

  y(row: number): number {
    return position(this.top, row, this.lastRow)
  }
}

function position(frame: number, sample: number, last: number): number {
  const halves = sample <= 1 ? 4 : sample >= last ? 2 * last : 2 * sample + 1
  return ((2 * frame + halves) * UNITS) >> 1
}

/** Walks once around a ring, with a land sample on one hand and an air sample on the other. */
function walk(grid: Grid, firstColumn: number, firstRow: number, visited: Uint8Array): Ring {
  const ring: number[] = []
  let column = firstColumn
  let row = firstRow
  let airX = -1
  let airY = 0
  let land = grid.sample(column, row)
  let air = grid.sample(column - 1, row)
  let straight = 0
  do {
    if (airX === -1) visited[row * grid.lastColumn + column] = 1
    let x = grid.x(column)
    let y = grid.y(row)
    if (!grid.isFrame(column + airX, row + airY)) {
      const t = crossing(land, air, grid.sample(column - airX, row - airY))
      if (airX === 0) y += Math.round((grid.y(row + airY) - y) * t) | 0
      else x += Math.round((grid.x(column + airX) - x) * t) | 0
    }
    const n = ring.length
    // Of a level or upright run, only the ends matter.
    if (
      straight > 1 &&
      (airX === 0 ? ring[n - 3] === y && ring[n - 1] === y : ring[n - 4] === x && ring[n - 2] === x)
    ) {
      ring[n - 2] = x
      ring[n - 1] = y
    } else ring.push(x, y)

    const aheadX = 0 - airY
    const aheadY = airX
    const diagonal = grid.sample(column + airX + aheadX, row + airY + aheadY)
    const ahead = grid.sample(column + aheadX, row + aheadY)
    straight = diagonal < LEVEL && ahead >= LEVEL ? straight + 1 : 0
    if (diagonal >= LEVEL) {
      // Checked first, so that pixels that touch at a corner are joined.
      column += airX + aheadX
      row += airY + aheadY
      airX = 0 - aheadX
      airY = 0 - aheadY
      land = diagonal
    } else if (ahead >= LEVEL) {
      column += aheadX
      row += aheadY
      land = ahead
      air = diagonal
    } else {
      airX = aheadX
      airY = aheadY
      air = ahead
    }
  } while (column !== firstColumn || row !== firstRow || airX !== -1)
  return ring
}

/** How far from a land sample towards an air sample the outline lies, from 0 to 1. */
function crossing(land: number, air: number, behind: number): number {
  const t = (land - LEVEL) / (land - air)
  // A rope one pixel wide keeps that width even when its alpha barely passes the threshold.
  return land > LEVEL && behind < LEVEL ? Math.max(t, 0.5) : t
}
