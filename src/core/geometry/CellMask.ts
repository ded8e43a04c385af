import { INVISIBLE } from '../units.js'
import type { Bounds } from './bounds.js'
import { forEachEdge, type Region } from './ring.js'
import { forEachRun } from './scanlines.js'

/** What a mask knows of a cell, as bits: the region holds its centre, and the region's edge runs through it. */
export const CENTRE = 1
export const EDGE = 2

/** A region on a grid of square cells. A cell is 0 where the region does not touch it. */
export class CellMask {
  /** Row by row. */
  readonly values: Uint8Array
  readonly #width: number

  /** `size` is in clip units. `cells` bounds their numbers, and ends before `maxX` and `maxY`. */
  constructor(
    region: Region,
    size: number,
    readonly cells: Bounds,
  ) {
    this.#width = cells.maxX - cells.minX
    this.values = new Uint8Array(this.#width * (cells.maxY - cells.minY))
    forEachRun(region, size, cells, (row, from, to) =>
      this.values.fill(CENTRE, this.#indexOf(from, row), this.#indexOf(to, row)),
    )
    // An edge that only grazes a cell, as those of tiles do, does not count for it.
    const [after, before] = [INVISIBLE, -INVISIBLE].map(
      (graze) => (value: number) => Math.floor((value + graze) / size),
    )
    forEachEdge(region, (ax, ay, bx, by) => {
      const [top, bottom] = [Math.min(ay, by), Math.max(ay, by)]
      for (let row = Math.max(cells.minY, after(top)); row <= Math.min(cells.maxY - 1, before(bottom)); row++) {
        const xAt = (y: number) => ax + ((bx - ax) * (y - ay)) / (by - ay)
        const from = ay === by ? ax : xAt(Math.max(top, row * size))
        const to = ay === by ? bx : xAt(Math.min(bottom, (row + 1) * size))
        const last = Math.min(cells.maxX - 1, before(Math.max(from, to)))
        for (let column = Math.max(cells.minX, after(Math.min(from, to))); column <= last; column++)
          this.values[this.#indexOf(column, row)] |= EDGE
      }
    })
  }

  /** The cell must be one of the mask's. */
  at(column: number, row: number): number {
    return this.values[this.#indexOf(column, row)]
  }

  #indexOf(column: number, row: number): number {
    return (row - this.cells.minY) * this.#width + column - this.cells.minX
  }
}

/** The cells that bounds in clip units reach into. */
export function cellsIn({ minX, minY, maxX, maxY }: Bounds, size: number): Bounds {
  return {
    minX: Math.floor(minX / size),
    minY: Math.floor(minY / size),
    maxX: Math.ceil(maxX / size),
    maxY: Math.ceil(maxY / size),
  }
}
