import { spend } from '../work.js'
import { boundsTouch, padBounds, segmentNear, type Bounds } from './bounds.js'
import { measure } from './measure.js'
import { regionBounds, type Region } from './ring.js'

/** Long slanted edges lie in many cells. The grid is made coarser until they lie in this many on average. */
const CELLS_PER_EDGE = 8

/** Fewer edges than this are quicker to try one by one. */
const FEW = 96

/** Finds a region's edges by place. Edges are numbered in the order in which `forEachEdge` visits them. */
export class EdgeGrid {
  /** ax, ay, bx, by for each edge. */
  readonly edges: number[] = []
  readonly #bounds: Bounds
  #side = 1
  #scaleX = 0
  #scaleY = 0
  /** The first and last column and row of each edge. */
  #spans?: Int32Array
  /** For each cell, its first entry. An entry is an edge and the next entry, or −1. A few edges need no cells. */
  #heads?: Int32Array
  #entries?: Int32Array

  /** An edge is found from up to `margin` outside its bounds. Those that miss `within` are left out, and get no number. */
  constructor(region: Region, margin = 0, within?: Bounds) {
    const { edges } = this
    for (const ring of region) {
      if (within && !boundsTouch(measure(ring), within)) continue
      for (let i = 0; i < ring.length; i += 2) {
        const j = i + 2 === ring.length ? 0 : i + 2
        if (within && !segmentNear(within, ring[i], ring[i + 1], ring[j], ring[j + 1])) continue
        edges.push(ring[i], ring[i + 1], ring[j], ring[j + 1])
      }
    }
    this.#bounds = padBounds(regionBounds([edges]), margin)
    const count = edges.length / 4
    if (count < FEW) return
    this.#spans = new Int32Array(edges.length)
    let entries = Infinity
    for (let side = Math.ceil(Math.sqrt(count / 2)); entries > CELLS_PER_EDGE * count; side >>= 1) {
      entries = this.#place(side, margin)
    }
    this.#fill(entries)
  }

  /** The first edge around a point that passes `test`, or −1. */
  find(x: number, y: number, test: (edge: number) => boolean): number {
    return this.#search(this.#row(y) * this.#side + this.#column(x), test)
  }

  /** Visits, once each, at least the edges whose bounds touch those of a→b. */
  forEachNear(ax: number, ay: number, bx: number, by: number, visit: (edge: number) => void): void {
    if (!segmentNear(this.#bounds, ax, ay, bx, by)) return
    const [left, right] = [this.#column(Math.min(ax, bx)), this.#column(Math.max(ax, bx))]
    const [top, bottom] = [this.#row(Math.min(ay, by)), this.#row(Math.max(ay, by))]
    const spans = this.#spans!
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        this.#search(row * this.#side + column, (edge) => {
          // In the first cell that the two share.
          if ((column === left || column === spans[4 * edge]) && (row === top || row === spans[4 * edge + 2]))
            visit(edge)
          return false
        })
      }
    }
  }

  #search(cell: number, test: (edge: number) => boolean): number {
    const entries = this.#entries
    if (!entries) {
      for (let edge = 0; 4 * edge < this.edges.length; edge++) if (test(edge)) return edge
      return -1
    }
    let entry = this.#heads![cell]
    let tried = 1
    for (; entry >= 0 && !test(entries[entry]); tried++) entry = entries[entry + 1]
    spend(tried / 16)
    return entry < 0 ? -1 : entries[entry]
  }

  /** Lays a grid of so many cells a side over the edges, and returns how many entries that takes. */
  #place(side: number, margin: number): number {
    const { edges } = this
    const spans = this.#spans!
    const { minX, minY, maxX, maxY } = this.#bounds
    this.#side = side
    this.#scaleX = side / (maxX - minX + 1)
    this.#scaleY = side / (maxY - minY + 1)
    let entries = 0
    for (let e = 0; e < edges.length; e += 4) {
      spans[e] = this.#column(Math.min(edges[e], edges[e + 2]) - margin)
      spans[e + 1] = this.#column(Math.max(edges[e], edges[e + 2]) + margin)
      spans[e + 2] = this.#row(Math.min(edges[e + 1], edges[e + 3]) - margin)
      spans[e + 3] = this.#row(Math.max(edges[e + 1], edges[e + 3]) + margin)
      entries += (spans[e + 1] - spans[e] + 1) * (spans[e + 3] - spans[e + 2] + 1)
    }
    return entries
  }

  #fill(count: number): void {
    const [spans, side] = [this.#spans!, this.#side]
    const heads = (this.#heads = new Int32Array(side * side).fill(-1))
    const entries = (this.#entries = new Int32Array(2 * count))
    for (let e = spans.length - 4, entry = 0; e >= 0; e -= 4) {
      for (let row = spans[e + 2]; row <= spans[e + 3]; row++) {
        for (let cell = row * side + spans[e]; cell <= row * side + spans[e + 1]; cell++, entry += 2) {
          entries[entry] = e >> 2
          entries[entry + 1] = heads[cell]
          heads[cell] = entry
        }
      }
    }
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#side - 1, ((x - this.#bounds.minX) * this.#scaleX) | 0))
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#side - 1, ((y - this.#bounds.minY) * this.#scaleY) | 0))
  }
}
