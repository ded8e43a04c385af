import type { Chunk } from '../../land/chunk.js'
import { chunksTouching, type Land } from '../../land/land.js'
import { memoize } from '../../memoize.js'
import type { Anchor } from '../../rules.js'
import { PIXEL, type ColumnGrid } from './ColumnGrid.js'
import { Shaft, type Gap } from './Shaft.js'
import { merged, without, type Span } from './spans.js'

export type Side = 0 | 1
export const LEFT = 0
export const RIGHT = 1

/** Where a shaft ends that leaves by an open edge of the map. */
const BEYOND = 256 * PIXEL

const NONE: readonly Shaft[] = []

/** Less air than this is a crack that rounding left. */
const CRACK = PIXEL / 16

/**
 * A land's air as shafts and the gaps between them, worked out column by column when it is first asked for. Fluid moves
 * only up and down a shaft or straight through a gap, so it can cross no land, however thin.
 */
export class Air {
  readonly #columns = new Map<number, readonly Shaft[]>()
  readonly #solid = memoize((chunk: Chunk) => this.grid.spansOf(chunk.land))
  readonly #edges = memoize((chunk: Chunk) => this.grid.edgesOf(chunk.land))

  constructor(
    readonly grid: ColumnGrid,
    readonly open: readonly Anchor[],
    public land: Land,
  ) {}

  /** The lowest first. Beside an open edge of the map there is one more column, which is all air. */
  shafts(column: number): readonly Shaft[] {
    let shafts = this.#columns.get(column)
    if (!shafts) this.#columns.set(column, (shafts = this.shaftsIn(this.land, column)))
    return shafts
  }

  /** Those that have been asked for. Only they can hold fluid. */
  known(column: number): readonly Shaft[] {
    return this.#columns.get(column) ?? NONE
  }

  knowsAny(from: number, to: number): boolean {
    for (let column = from; column <= to; column++) if (this.#columns.has(column)) return true
    return false
  }

  shaftAt(column: number, height: number): Shaft | undefined {
    return this.shafts(column).find(({ floor, ceiling }) => floor <= height && height < ceiling)
  }

  gaps(shaft: Shaft, side: Side): readonly Gap[] {
    return (shaft.gaps[side] ??= this.#gapsOf(shaft, side))
  }

  /** New shafts for a column of any land. */
  shaftsIn(land: Land, column: number): Shaft[] {
    const { grid, open } = this
    const all: Span = [open.includes('bottom') ? -BEYOND : 0, grid.height + (open.includes('top') ? BEYOND : 0)]
    if (column < 0 || column >= grid.columns) {
      const isOpen = (column === -1 && open.includes('left')) || (column === grid.columns && open.includes('right'))
      return isOpen ? [new Shaft(column, -BEYOND, 2 * all[1])] : []
    }
    const solid = this.#chunks(land, column, column).flatMap((chunk) => this.#solid(chunk).get(column) ?? [])
    return without(all, merged(solid)).flatMap(([low, high]) =>
      high - low < CRACK ? [] : new Shaft(column, low, high),
    )
  }

  /** Forgets a column of a land that has changed, or gives it other shafts. */
  replace(column: number, shafts?: readonly Shaft[]): void {
    if (shafts) this.#columns.set(column, shafts)
    else this.#columns.delete(column)
    for (const shaft of this.known(column - 1)) shaft.gaps[RIGHT] = undefined
    for (const shaft of this.known(column + 1)) shaft.gaps[LEFT] = undefined
  }

  clear(): void {
    this.#columns.clear()
  }

  #gapsOf({ column, floor, ceiling }: Shaft, side: Side): Gap[] {
    const left = column + side - 1
    const blocked = merged(
      this.#chunks(this.land, left, left + 1).flatMap((chunk) => this.#edges(chunk).get(left) ?? []),
    )
    return this.shafts(column + 2 * side - 1).flatMap((to) =>
      without([Math.max(floor, to.floor), Math.min(ceiling, to.ceiling)], blocked).flatMap(([low, high]) =>
        high - low < CRACK ? [] : { low, high, to },
      ),
    )
  }

  #chunks(land: Land, from: number, to: number): Chunk[] {
    const strip = { minX: this.grid.centerOf(from), maxX: this.grid.centerOf(to), minY: 0, maxY: Infinity }
    return chunksTouching(land, strip)
  }
}
