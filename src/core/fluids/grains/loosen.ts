import type { Transition } from '../../edit/change.js'
import { intersection, positive, positiveRow } from '../../geometry/clip.js'
import { grow } from '../../geometry/grow.js'
import { padBounds, scaleBounds, type Bounds } from '../../geometry/bounds.js'
import { rectangleRing, regionArea, regionBounds, type Region } from '../../geometry/ring.js'
import type { Chunk } from '../../land/chunk.js'
import { chunkBounds, chunkOf, chunksTouching, isEndless, keysTouching, type Land } from '../../land/land.js'
import { materialRegion } from '../../land/layers.js'
import { memoize } from '../../memoize.js'
import { AREA_UNITS, ROUNDING, UNITS } from '../../units.js'
import type { Contents, LooseSpot } from '../Contents.js'
import { append, PIXEL, type ColumnGrid } from '../grid/ColumnGrid.js'
import type { Shaft } from '../grid/Shaft.js'
import { merged, without, type Span } from '../grid/spans.js'
import { REPOSE } from './slide.js'

/** How many columns to each side come loose along with one that has lost its support. More make fewer edits. */
const REACH = 8

/** On an endless map, how far above and below what has lost its support more of it is looked for. */
const AROUND = 512 * PIXEL

/** The land of one material that grains are made of. */
export class GrainLand {
  readonly #regions = memoize((chunk: Chunk, bounds: Bounds) => {
    const region = intersection(
      chunk.land,
      materialRegion(chunk.materials, (index) => index === this.material, padBounds(bounds, UNITS)),
    )
    return { region, spans: this.grid.spansOf(region) }
  })

  constructor(
    private readonly grid: ColumnGrid,
    readonly kind: number,
    readonly material: number,
  ) {}

  /** Whether there may be some within bounds in clip units. */
  isNear(land: Land, bounds: Bounds): boolean {
    const hasLabel = ({ materials }: Chunk) => materials.some(({ label }) => label === this.material)
    return this.material === 0 || chunksTouching(land, bounds).some(hasLabel)
  }

  /** By column: what has lost its support at these spots. */
  looseAt({ air, kinds }: Contents, spots: readonly LooseSpot[]): Map<number, Span[]> {
    const { cell } = this.grid
    const spansIn = this.#spansIn(
      air.land,
      spots.flatMap(({ low, high }) => [low, high]),
    )
    const loose = new Map<number, Span[]>()
    /** A wedge that is flatter than a pile, so that grains stay on the cut and smooth it. */
    const loosen = (column: number, span: Span, from: number) => {
      append(loose, column, [Math.max(span[0], from), span[1]])
      for (const way of [-1, 1]) {
        let last: Span | undefined = span
        for (let far = 1; far <= REACH && last; far++) {
          const low = Math.round(from + (far * cell * REPOSE) / 2)
          const [lastLow, lastHigh]: Span = last
          last = spansIn(column + way * far).find(([a, b]) => b > Math.max(low, lastLow) && a < lastHigh)
          if (last) append(loose, column + way * far, [Math.max(last[0], low), last[1]])
        }
      }
    }
    const support = ({ floor, pools: [pool] }: Shaft) =>
      kinds.reduce((top, { grains }, kind) => top + (grains && pool?.base === floor ? pool.amounts[kind] : 0), floor)

    for (const { from, to, low, high } of spots) {
      for (let column = from; column <= to; column++) {
        for (const shaft of air.shafts(column, low, high)) {
          const [bareLow, bareHigh] = [Math.max(support(shaft), low), Math.min(shaft.ceiling, high)]
          if (bareHigh - bareLow < PIXEL) continue
          const roof = spansIn(column).find(([bottom]) => Math.abs(bottom - shaft.ceiling) < PIXEL / 4)
          if (roof && shaft.ceiling <= high) loosen(column, roof, roof[0])
          for (const next of [column - 1, column + 1]) {
            for (const span of spansIn(next)) {
              const isSteep = span[1] - bareLow > (REPOSE + 0.5) * cell
              if (isSteep && span[0] < bareHigh) loosen(next, span, Math.max(span[0], bareLow - cell))
            }
          }
        }
      }
    }
    const columns = [...loose].sort((a, b) => a[0] - b[0])
    return new Map(columns.map(([column, spans]) => [column, merged(spans)]))
  }

  /** The shape whose carve takes what is loose, and no other land. */
  shapeOf(land: Land, loose: Map<number, Span[]>): Region {
    const { grid } = this
    const spansIn = this.#spansIn(land, [...loose.values()].flat(2))
    const half = (grid.cellSize * UNITS) / 2
    const boxes = [...loose].flatMap(([column, spans]) => {
      const x = Math.floor(grid.centerOf(column))
      const box = (minX: number, maxX: number, [low, high]: Span) =>
        rectangleRing({ minX, maxX, minY: Math.floor(grid.yOf(high)), maxY: Math.ceil(grid.yOf(low)) })
      return spans.flatMap(([low, high]) => {
        const isWhole = spansIn(column).some(([bottom]) => bottom === low)
        const span: Span = [isWhole ? low - grid.cell : low, high + grid.cell]
        // What lies between two centre lines must go too, or it would stand as a wall.
        return [
          box(x - half, x + half, span),
          ...without(span, spansIn(column - 1)).map((part) => box(x - 2 * half, x, part)),
          ...without(span, spansIn(column + 1)).map((part) => box(x, x + 2 * half, part)),
        ]
      })
    })
    const sandy = positive(this.#partsIn(land, regionBounds(boxes)).flatMap(({ region }) => region))
    return grow(intersection(positiveRow(boxes), sandy), 2 * ROUNDING)
  }

  /** The px² of it that a carve took, islands apart. Smoothing makes that differ from what the change says. */
  lostIn({ before, after, islands, change }: Transition): number {
    const bounds = padBounds(scaleBounds(change.bounds!, UNITS), UNITS)
    const areaIn = (land: Land) => regionArea(this.#partsIn(land, bounds).flatMap(({ region }) => region))
    return (
      Math.max(
        0,
        [after, ...islands].reduce((lost, land) => lost - areaIn(land), areaIn(before)),
      ) / AREA_UNITS
    )
  }

  /** At least around these heights. */
  #spansIn(land: Land, heights: readonly number[]): (column: number) => Span[] {
    const { grid } = this
    const low = isEndless(land) ? heights.reduce((a, b) => Math.min(a, b), grid.top) - AROUND : grid.bottom
    const high = isEndless(land) ? heights.reduce((a, b) => Math.max(a, b), grid.bottom) + AROUND : grid.top
    const known = new Map<number, Span[]>()
    return (column) => {
      if (!known.has(column)) {
        const parts = this.#partsIn(land, grid.boundsOf({ from: column, to: column, low, high }))
        const spans = merged(parts.flatMap((part) => part.spans.get(column) ?? []))
        known.set(
          column,
          spans.filter(([bottom, top]) => top - bottom > PIXEL / 8),
        )
      }
      return known.get(column)!
    }
  }

  #partsIn(land: Land, bounds: Bounds) {
    const keys = keysTouching(land, bounds).filter((key) => chunkOf(land, key).land.length > 0)
    return keys.map((key) => this.#regions(chunkOf(land, key), chunkBounds(land, key)))
  }
}
