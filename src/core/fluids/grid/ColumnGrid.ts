import type { Bounds } from '../../geometry/bounds.js'
import { clamp } from '../../geometry/point.js'
import { forEachEdge, type Region } from '../../geometry/ring.js'
import { mapBounds } from '../../land/land.js'
import { UNITS } from '../../units.js'
import { merged, type Span } from './spans.js'

/** A map pixel in the units of fluids. Heights count up from the map's bottom or else its row 0. An amount is a height in one column. */
export const PIXEL = 4096

/** In map pixels a tick squared. It is about twice the usual gravity of bodies, because less looks like slow motion. */
export const GRAVITY = 0.16 * PIXEL

/** Columns, with both ends included, and heights. */
export interface ColumnArea {
  from: number
  to: number
  low: number
  high: number
}

/** The map as columns. Each is known by its centre line: what lies on that counts for its whole width. */
export class ColumnGrid {
  /** The first column and the last. */
  readonly first: number
  readonly last: number
  /** The width of a column, in the units of fluids. */
  readonly cell: number
  /** The heights of the map's row 0, and of its ends. */
  readonly height: number
  readonly top: number
  readonly bottom: number

  constructor(
    readonly map: { readonly width: number; readonly height: number },
    readonly cellSize: number,
  ) {
    const { minX, minY, maxX, maxY } = mapBounds(map)
    this.first = Math.ceil(minX / UNITS / cellSize)
    this.last = Math.ceil(maxX / UNITS / cellSize - 0.5) - 1
    this.cell = cellSize * PIXEL
    this.height = map.height === Infinity ? 0 : map.height * PIXEL
    this.top = this.heightOf(minY)
    this.bottom = this.heightOf(maxY)
  }

  has(column: number): boolean {
    return column >= this.first && column <= this.last
  }

  /** The columns in and just beside bounds in clip units. */
  areaAround({ minX, minY, maxX, maxY }: Bounds): ColumnArea {
    const [from, to] = [this.columnBefore(minX), this.columnBefore(maxX) + 1]
    return { from, to, low: this.heightOf(maxY), high: this.heightOf(minY) }
  }

  /** The way back, from centre line to centre line. */
  boundsOf({ from, to, low, high }: ColumnArea): Bounds {
    return { minX: this.centerOf(from), maxX: this.centerOf(to), minY: this.yOf(high), maxY: this.yOf(low) }
  }

  /** In clip units. It is half of one off, so that it meets no vertex. */
  centerOf(column: number): number {
    return (column + 0.5) * this.cellSize * UNITS + 0.5
  }

  /** The last column whose centre is left of an x in clip units. */
  columnBefore(x: number): number {
    return Math.floor((x - 0.5) / (this.cellSize * UNITS) - 0.5)
  }

  /** From a y in clip units. */
  heightOf(y: number): number {
    return this.height - Math.round(y * (PIXEL / UNITS))
  }

  /** In clip units. */
  yOf(height: number): number {
    return (this.height - height) / (PIXEL / UNITS)
  }

  /** In px². */
  areaOf(amount: number): number {
    return (amount * this.cellSize) / PIXEL
  }

  /** The way back, to the nearest whole amount. */
  amountOf(area: number): number {
    return Math.round((area / this.cellSize) * PIXEL)
  }

  /** By column, from left to right: where a region lies on the centre line. */
  spansOf(region: Region): Map<number, Span[]> {
    const crossings = new Map<number, [height: number, turn: number][]>()
    forEachEdge(region, (ax, ay, bx, by) => {
      const last = Math.min(this.last, this.columnBefore(Math.max(ax, bx)))
      for (let column = Math.max(this.first, this.columnBefore(Math.min(ax, bx)) + 1); column <= last; column++) {
        const height = this.heightOf(ay + ((by - ay) * (this.centerOf(column) - ax)) / (bx - ax))
        append(crossings, column, [clamp(height, this.bottom, this.top), bx < ax ? 1 : -1])
      }
    })
    const columns = [...crossings].sort((a, b) => a[0] - b[0])
    return new Map(columns.map(([column, list]) => [column, insideOf(list)]))
  }

  /** By column: the heights at which a region has an edge on the way to the next centre line. */
  edgesOf(region: Region): Map<number, Span[]> {
    const edges = new Map<number, Span[]>()
    forEachEdge(region, (ax, ay, bx, by) => {
      const [left, right] = [Math.min(ax, bx), Math.max(ax, bx)]
      const yAt = (x: number) => ay + ((by - ay) * (clamp(x, left, right) - ax)) / (bx - ax)
      for (let column = this.columnBefore(left); column <= this.columnBefore(right); column++) {
        const [a, b] = ax === bx ? [ay, by] : [yAt(this.centerOf(column)), yAt(this.centerOf(column + 1))]
        if (a !== b) append(edges, column, [this.heightOf(Math.max(a, b)), this.heightOf(Math.min(a, b))])
      }
    })
    return edges
  }
}

function insideOf(crossings: [height: number, turn: number][]): Span[] {
  let winding = 0
  crossings.sort((a, b) => a[0] - b[0])
  return merged(
    crossings.flatMap(([height, turn], i) => ((winding += turn) > 0 ? [[height, crossings[i + 1][0]]] : [])),
  )
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}
