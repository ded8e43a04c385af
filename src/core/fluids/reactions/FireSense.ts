import type { Point } from '../../geometry/point.js'
import type { Region } from '../../geometry/ring.js'
import { UNITS } from '../../units.js'
import type { Contents, FluidFlame } from '../Contents.js'
import { append, PIXEL } from '../grid/ColumnGrid.js'
import type { Kind } from '../options.js'

/** How far above or below a point fluid counts as touching it. */
const NEAR = 3 * PIXEL

/** How high a flame reaches, and how far a falling drop wets. */
const TALL = 16 * PIXEL

/** What fire needs to know of fluids at one moment. Points are on the map, in clip units. */
export class FireSense {
  /** By column, the heights of flames and of drops that douse. */
  readonly #flames = new Map<number, number[]>()
  readonly #spray = new Map<number, number[]>()

  constructor(private readonly contents: Contents) {
    const { flames, drops, kinds, grid } = contents
    for (const { column, height } of flames) append(this.#flames, column, height)
    for (const { kind, x, y } of drops)
      if (kinds[kind].fire === 'douses') append(this.#spray, Math.floor(x / grid.cell), y)
  }

  isInFlames(point: Point): boolean {
    return this.#isAbove(this.#flames, point, NEAR)
  }

  isWet(point: Point): boolean {
    return this.#topsNear(point, 'douses').length > 0 || this.#isAbove(this.#spray, point, TALL)
  }

  isHot(point: Point): boolean {
    return this.isInFlames(point) || this.#topsNear(point, 'ignites').length > 0
  }

  /** Where a fire at a point would light fluid. */
  fuelNear(point: Point): FluidFlame[] {
    return this.#topsNear(point, 'burns')
  }

  /** The same for one that fills a region. */
  fuelIn(region: Region): FluidFlame[] {
    if (!this.contents.kinds.some(({ fire }) => fire === 'burns')) return []
    return [...this.contents.grid.spansOf(region)].flatMap(([column, spans]) =>
      spans.flatMap(([low, high]) => this.#tops(column, low - NEAR, high + NEAR, 'burns')),
    )
  }

  #topsNear({ x, y }: Point, fire: Kind['fire']): FluidFlame[] {
    const { grid } = this.contents
    const [column, height] = [grid.columnBefore(x), grid.heightOf(y)]
    return [column, column + 1].flatMap((each) => this.#tops(each, height - NEAR, height + NEAR, fire))
  }

  /** The upper ends of the layers between two heights that do this to fire. */
  #tops(column: number, low: number, high: number, fire: Kind['fire']): FluidFlame[] {
    const { air, kinds, lakes, grid } = this.contents
    const tops: FluidFlame[] = []
    for (const { pools } of air.known(column)) {
      for (const pool of pools) {
        for (let kind = 0; kind < kinds.length; kind++) {
          if (pool.amounts[kind] > 0 && kinds[kind].fire === fire && pool.bottom(kind) < high && pool.top(kind) > low)
            tops.push({ column, height: pool.top(kind) })
        }
      }
    }
    for (const layer of lakes && grid.has(column) ? lakes.layers(column, low, high) : [])
      if (kinds[layer.kind].fire === fire) tops.push({ column, height: layer.high })
    return tops
  }

  #isAbove(heights: ReadonlyMap<number, number[]>, { x, y }: Point, below: number): boolean {
    if (heights.size === 0) return false
    const { grid } = this.contents
    const height = grid.heightOf(y)
    for (let column = grid.columnBefore(x - UNITS); column <= grid.columnBefore(x + UNITS) + 1; column++)
      if (heights.get(column)?.some((each) => height > each - below && height < each + TALL)) return true
    return false
  }
}
