import { clamp } from '../../geometry/point.js'
import type { Chunk } from '../../land/chunk.js'
import { keyOf } from '../../land/chunkKey.js'
import { chunkOf, chunkRange, chunksTouching, isEndless, type Land } from '../../land/land.js'
import { memoize } from '../../memoize.js'
import type { Anchor } from '../../rules.js'
import { CHUNK_UNITS } from '../../units.js'
import { PIXEL, type ColumnGrid } from './ColumnGrid.js'
import { Reach } from './Reach.js'
import { Shaft, type Gap } from './Shaft.js'
import { merged, without, type Span } from './spans.js'

export type Side = 0 | 1
export const LEFT = 0
export const RIGHT = 1

/** Where a shaft ends that leaves by an open edge of the map. */
const BEYOND = 256 * PIXEL

const NONE: readonly never[] = []

/** Less air than this is a crack that rounding left. */
const CRACK = PIXEL / 16

/** On an endless map, dry columns are forgotten when so many more are known than after the last time. */
const SPARE_COLUMNS = 2048

/**
 * A land's air as shafts and the gaps between them, worked out when it is first asked for: a column at a time, or on an
 * endless map a shaft at a time. Fluid moves only up and down a shaft or straight through a gap, so it can cross no land, however thin.
 */
export class Air {
  /** Only on an endless map. */
  readonly reach?: Reach
  readonly #columns = new Map<number, readonly Shaft[]>()
  readonly #solid = memoize((chunk: Chunk) => this.grid.spansOf(chunk.land))
  readonly #edges = memoize((chunk: Chunk) => this.grid.edgesOf(chunk.land))
  /** From the map's bottom to its top, and past those where they are open. */
  readonly #all: Span
  /** What is solid in the chunks above one another that were last read, by row. The next column mostly needs the same. */
  #stack: { land?: Land; across?: number; rows: Map<number, Map<number, Span[]>> } = { rows: new Map() }
  #mostColumns = SPARE_COLUMNS

  constructor(
    readonly grid: ColumnGrid,
    readonly open: readonly Anchor[],
    public land: Land,
  ) {
    this.reach = isEndless(land) ? new Reach() : undefined
    this.#all = [grid.bottom - (open.includes('bottom') ? BEYOND : 0), grid.top + (open.includes('top') ? BEYOND : 0)]
  }

  /** At least those between two heights, the lowest first. Beside an open edge of the map there is one more column, which is all air. */
  shafts(column: number, low: number, high: number): readonly Shaft[] {
    return this.shaftsAmong(this.#columns, this.land, column, low, high)
  }

  /** The same for any land, whose shafts so far are in `columns`. */
  shaftsAmong(columns: Map<number, readonly Shaft[]>, land: Land, column: number, low: number, high: number) {
    const known = columns.get(column)
    if (known && !this.reach) return known
    const around = known?.find(({ floor, ceiling }) => floor < low && high < ceiling)
    if (around) return [around]
    const found = this.#shaftsIn(land, column, low, high)
    const all = [...(known ?? NONE), ...found.filter(({ floor }) => !known?.some((other) => other.floor === floor))]
    columns.set(
      column,
      all.sort((a, b) => a.floor - b.floor),
    )
    return this.reach ? all.filter(({ floor, ceiling }) => floor <= high && ceiling >= low) : all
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
    const holds = ({ floor, ceiling }: Shaft) => floor <= height && height < ceiling
    return this.known(column).find(holds) ?? this.shafts(column, height, height).find(holds)
  }

  /** The air of a column, which is right between two heights. It is for a picture, so it goes on beyond the reach. */
  spans(column: number, low: number, high: number): Span[] {
    if (!this.reach || !this.grid.has(column))
      return this.shafts(column, low, high).map(({ floor, ceiling }) => [floor, ceiling])
    return without(this.#all, this.solidIn(this.land, column, low, high))
  }

  /** What is land of a column, at least between two heights. */
  solidIn(land: Land, column: number, low: number, high: number): Span[] {
    const chunks = chunksTouching(land, this.grid.boundsOf({ from: column, to: column, low, high }))
    return merged(chunks.flatMap((chunk) => this.#solid(chunk).get(column) ?? []))
  }

  gaps(shaft: Shaft, side: Side): readonly Gap[] {
    return (shaft.gaps[side] ??= this.#gapsOf(shaft, side))
  }

  /** Forgets a column of a land that has changed, or gives it other shafts. */
  replace(column: number, shafts?: readonly Shaft[]): void {
    if (shafts) this.#columns.set(column, shafts)
    else this.#columns.delete(column)
    for (const shaft of this.known(column - 1)) shaft.gaps[RIGHT] = undefined
    for (const shaft of this.known(column + 1)) shaft.gaps[LEFT] = undefined
  }

  /** Between ticks: lets go of the columns that fluid has left. */
  forgetDry(): void {
    if (!this.reach || this.#columns.size <= this.#mostColumns) return
    for (const [column, shafts] of this.#columns)
      if (shafts.every(({ pools }) => pools.length === 0)) this.replace(column)
    this.#mostColumns = this.#columns.size + SPARE_COLUMNS
  }

  #shaftsIn(land: Land, column: number, low: number, high: number): Shaft[] {
    const { grid, open, reach } = this
    if (!grid.has(column)) {
      const isOpen =
        (column === grid.first - 1 && open.includes('left')) || (column === grid.last + 1 && open.includes('right'))
      return isOpen ? [new Shaft(column, grid.bottom - BEYOND, 2 * this.#all[1])] : []
    }
    const solid = reach ? this.#wallsAround(land, reach, column, low, high) : this.solidIn(land, column, ...this.#all)
    return without(this.#all, solid)
      .filter(([floor, ceiling]) => ceiling - floor >= CRACK && (!reach || (floor <= high && ceiling >= low)))
      .map(([floor, ceiling]) => new Shaft(column, floor, ceiling))
  }

  /** What is land or out of reach in a column, from the first of that above two heights to the first below them. */
  #wallsAround(land: Land, reach: Reach, column: number, low: number, high: number): Span[] {
    const { grid } = this
    const { minY, maxY } = chunkRange(land)
    const across = Math.floor(grid.centerOf(column) / CHUNK_UNITS)
    if (this.#stack.land !== land || this.#stack.across !== across) this.#stack = { land, across, rows: new Map() }
    const { rows } = this.#stack
    const wallsIn = (row: number): readonly Span[] => {
      let solid = rows.get(row)
      if (!solid) {
        if (!reach.holdsChunk(across, row))
          return [[grid.heightOf((row + 1) * CHUNK_UNITS), grid.heightOf(row * CHUNK_UNITS)]]
        rows.set(row, (solid = this.#solid(chunkOf(land, keyOf(across, row)))))
      }
      return solid.get(column) ?? NONE
    }
    let [row, last] = [high, low].map((height) => clamp(Math.floor(grid.yOf(height) / CHUNK_UNITS), minY, maxY))
    while (row > minY && !wallsIn(row).some(([, top]) => top > high)) row--
    while (last < maxY && !wallsIn(last).some(([bottom]) => bottom < low)) last++
    const walls: Span[] = []
    while (row <= last) walls.push(...wallsIn(row++))
    return merged(walls)
  }

  #gapsOf({ column, floor, ceiling }: Shaft, side: Side): Gap[] {
    const left = column + side - 1
    const strip = this.grid.boundsOf({ from: left, to: left + 1, low: floor, high: ceiling })
    const blocked = merged(chunksTouching(this.land, strip).flatMap((chunk) => this.#edges(chunk).get(left) ?? []))
    return this.shafts(column + 2 * side - 1, floor, ceiling).flatMap((to) =>
      without([Math.max(floor, to.floor), Math.min(ceiling, to.ceiling)], blocked).flatMap(([low, high]) =>
        high - low < CRACK ? [] : { low, high, to },
      ),
    )
  }
}
