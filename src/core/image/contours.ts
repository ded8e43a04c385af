import type { Bounds } from '../geometry/bounds.js'
import { clampRing } from '../geometry/crop.js'
import { clamp } from '../geometry/point.js'
import { cleanRing, rectangleRing, type Ring } from '../geometry/ring.js'
import { UNITS } from '../units.js'
import type { Band } from './Band.js'
import { coverageAt, SOLID, type BytePlane } from './BytePlane.js'
import { HardEdge } from './HardEdge.js'

/** The coverage on the outline. */
const LEVEL = SOLID - 0.5

/**
 * Marching squares over one chunk, giving rings in clip units. The samples are the chunk's pixels and one more all
 * round, so neighbours find the same edge across their seam and cut it in the same place. A frame of air closes every
 * ring. Only samples along the frame and the outline are read. `entries` is as in `Band`.
 */
export function contours(band: Band, bounds: Bounds, entries: readonly number[] | null): Ring[] {
  const grid = new CellGrid(band, bounds)
  const { left, top, lastColumn, lastRow } = grid
  if (!entries) {
    let solidRows = 0
    for (let row = 1; row <= lastRow; row++) if (grid.sample(2, row) >= SOLID) solidRows++
    if (solidRows === 0 || solidRows === lastRow) return solidRows === 0 ? [] : [rectangleRing(bounds)]
  }

  const visited = band.marks.fill(0)
  const hardEdge = new HardEdge(band.field)
  const rings: Ring[] = []
  const start = (column: number, row: number) => {
    if (visited[row * lastColumn + column]) return
    if (grid.sample(column, row) < SOLID || grid.sample(column - 1, row) >= SOLID) return
    const ring = cleanRing(clampRing(walk(grid, column, row, visited, hardEdge), bounds))
    if (ring.length > 0) rings.push(ring)
  }
  for (let i = 0; entries && i < entries.length; i += 2) start(entries[i] - left, entries[i + 1] - top)
  // Rings also begin in the pixels around the chunk.
  for (let row = 1; row <= lastRow; row++) start(1, row)
  for (let column = 2; column <= lastColumn; column++) {
    start(column, 1)
    start(column, lastRow)
  }
  return rings
}

/** A chunk's samples. Along each axis, 0 is the frame, 1 is the neighbour's pixel and 2 is the chunk's first. */
class CellGrid {
  readonly left: number
  readonly top: number
  readonly lastColumn: number
  readonly lastRow: number
  private readonly field: BytePlane
  private readonly values: Uint8Array
  private readonly stride: number
  private readonly origin: number

  constructor(band: Band, bounds: Bounds) {
    this.left = (bounds.minX / UNITS - 2) | 0
    this.top = (bounds.minY / UNITS - 2) | 0
    this.lastColumn = (bounds.maxX / UNITS - this.left) | 0
    this.lastRow = (bounds.maxY / UNITS - this.top) | 0
    this.field = band.field
    this.values = band.values
    this.stride = band.stride | 0
    this.origin = band.indexOf(this.left, this.top) | 0
  }

  isFrame(column: number, row: number): boolean {
    return column < 1 || row < 1 || column > this.lastColumn || row > this.lastRow
  }

  sample(column: number, row: number): number {
    return this.isFrame(column, row) ? 0 : this.values[this.origin + row * this.stride + column]
  }

  /** As `sample`, but it sees the image behind the frame. */
  pixel(column: number, row: number): number {
    return this.isFrame(column, row)
      ? coverageAt(this.field, this.left + column, this.top + row)
      : this.sample(column, row)
  }
}

/** Walks once around a ring, with a land sample on one hand and an air sample on the other. */
function walk(grid: CellGrid, firstColumn: number, firstRow: number, visited: Uint8Array, hardEdge: HardEdge): Ring {
  const ring: number[] = []
  let column = firstColumn
  let row = firstRow
  let airX = -1
  let airY = 0
  let land = grid.sample(column, row)
  let air = grid.sample(column - 1, row)
  let straight = 0
  let hard = false
  do {
    if (airX === -1) visited[row * grid.lastColumn + column] = 1
    let reach = 0
    if (grid.isFrame(column + airX, row + airY)) hard = false
    else {
      const behind = grid.pixel(column - airX, row - airY)
      hard &&= hardEdge.advance()
      hard ||=
        air === 0 && (land === 255 || land === behind) && hardEdge.start(grid.left + column, grid.top + row, airX, airY)
      const t = crossing(land, air, behind)
      reach = Math.round(UNITS * (hard ? clamp(t + hardEdge.shift, Math.min(t, 0.05), 0.95) : t)) | 0
    }
    const x = (grid.left + column) * UNITS + (UNITS >> 1) + airX * reach
    const y = (grid.top + row) * UNITS + (UNITS >> 1) + airY * reach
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
    if (hard && land === 255 && hardEdge.endsInCorner) {
      const [toX, toY] = [grid.left + column + (1 + airX + aheadX) / 2, grid.top + row + (1 + airY + aheadY) / 2]
      ring.push((toX * UNITS) | 0, (toY * UNITS) | 0)
    }
    const diagonal = grid.sample(column + airX + aheadX, row + airY + aheadY)
    const ahead = grid.sample(column + aheadX, row + aheadY)
    straight = diagonal < SOLID && ahead >= SOLID ? straight + 1 : 0
    if (diagonal >= SOLID) {
      // Checked first, so that pixels that touch at a corner are joined.
      column += airX + aheadX
      row += airY + aheadY
      airX = 0 - aheadX
      airY = 0 - aheadY
      land = diagonal
    } else if (ahead >= SOLID) {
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
  return behind < SOLID ? Math.max(t, 0.5) : t
}
