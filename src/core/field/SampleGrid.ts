import { invalid } from '../arguments.js'
import type { Bounds } from '../geometry/bounds.js'
import { UNITS } from '../units.js'

/** A number for each point of the map, in map pixels. What it stands for is where it is above 0. It must be pure. */
export type Field = (x: number, y: number) => number

/** A field's values on a grid, row by row. */
export interface Samples {
  values: Float64Array
  /** How many are above 0. */
  above: number
}

/**
 * Where a chunk's fields are sampled: on the map's grid, and along the chunk's border. Neighbours read the very same
 * samples along their seam, so they cross it in the same places, whatever the cell's size.
 */
export class SampleGrid {
  /** In clip units. */
  readonly xs: number[]
  readonly ys: number[]
  readonly count: number

  /** `cell` is in clip units. */
  constructor(
    readonly bounds: Bounds,
    readonly cell: number,
  ) {
    this.xs = linesBetween(bounds.minX, bounds.maxX, cell)
    this.ys = linesBetween(bounds.minY, bounds.maxY, cell)
    this.count = this.xs.length * this.ys.length
  }

  /** `name` is for the error. The values are written to `into`, which must be large enough. */
  sample(name: string, field: Field, into: Float64Array): Samples {
    const { xs, ys } = this
    let above = 0
    for (let row = 0, i = 0; row < ys.length; row++) {
      const y = ys[row] / UNITS
      for (let column = 0; column < xs.length; column++) {
        const value = field(xs[column] / UNITS, y)
        if (!Number.isFinite(value)) throw invalid(`${name}(${xs[column] / UNITS}, ${y})`, 'a finite number', value)
        into[i++] = value
        above += +(value > 0)
      }
    }
    return { values: into, above }
  }
}

function linesBetween(min: number, max: number, cell: number): number[] {
  const lines = [min]
  for (let at = (Math.floor(min / cell) + 1) * cell; at < max; at += cell) lines.push(at)
  lines.push(max)
  return lines
}
