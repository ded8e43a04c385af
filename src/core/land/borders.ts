import type { Bounds } from '../geometry/bounds.js'
import { forEachEdge, type Region } from '../geometry/ring.js'
import { memoize } from '../memoize.js'
import { ROUNDING } from '../units.js'
import type { Chunk } from './chunk.js'
import { columnOf, keyOf, rowOf, type ChunkKey } from './chunkKey.js'
import { chunkBounds, chunkOf, hasRoomFor, type Land } from './land.js'

/** The sides of a chunk, and of the map. Opposite sides are two apart. */
export const SIDES = ['top', 'right', 'bottom', 'left'] as const

/** A stretch along one side of a chunk. */
export type BorderSpan = readonly [from: number, to: number]

/** For each of the `SIDES`, the stretches that have land, in rising order. */
export type Borders = readonly (readonly BorderSpan[])[]

/** Which of the `SIDES` an edge runs along, or −1. */
export function sideOf(bounds: Bounds, ax: number, ay: number, bx: number, by: number): number {
  if (ay === by) return ay === bounds.minY ? 0 : ay === bounds.maxY ? 2 : -1
  if (ax === bx) return ax === bounds.maxX ? 1 : ax === bounds.minX ? 3 : -1
  return -1
}

export function onBorder(bounds: Bounds, x: number, y: number): boolean {
  return x === bounds.minX || x === bounds.maxX || y === bounds.minY || y === bounds.maxY
}

/** The key of the chunk across a side, or `null` where the land has no room for one. */
export function neighbour(land: Land, key: ChunkKey, side: number): ChunkKey | null {
  const column = columnOf(key) + (side === 1 ? 1 : side === 3 ? -1 : 0)
  const row = rowOf(key) + (side === 2 ? 1 : side === 0 ? -1 : 0)
  return hasRoomFor(land, column, row) ? keyOf(column, row) : null
}

export function bordersOf(region: Region, bounds: Bounds): Borders {
  const borders: BorderSpan[][] = [[], [], [], []]
  forEachEdge(region, (ax, ay, bx, by) => {
    const side = sideOf(bounds, ax, ay, bx, by)
    if (side < 0) return
    borders[side].push(side & 1 ? [Math.min(ay, by), Math.max(ay, by)] : [Math.min(ax, bx), Math.max(ax, bx)])
  })
  for (const spans of borders) if (spans.length > 1) spans.sort((a, b) => a[0] - b[0])
  return borders
}

const chunkBorders = /* @__PURE__ */ memoize((chunk: Chunk, land: Land, key: ChunkKey) =>
  bordersOf(chunk.land, chunkBounds(land, key)),
)

/** The chunks next to one, across the sides where it has other land in `after` than in `before`. */
export function neighboursAffected(before: Land, after: Land, key: ChunkKey): ChunkKey[] {
  const was = chunkBorders(chunkOf(before, key), before, key)
  const is = chunkBorders(chunkOf(after, key), after, key)
  const affected: ChunkKey[] = []
  for (let side = 0; side < 4; side++) {
    const other = neighbour(after, key, side)
    if (other !== null && !sameSpans(was[side], is[side])) affected.push(other)
  }
  return affected
}

function sameSpans(a: readonly BorderSpan[], b: readonly BorderSpan[]): boolean {
  return a.length === b.length && a.every((span, i) => span[0] === b[i][0] && span[1] === b[i][1])
}

/**
 * The parts of a chunk's border edges that face air, as ax, ay, bx, by…. One border edge can be part seam and part
 * surface, and which is which changes when the neighbour is edited.
 */
export function exposedBorders(land: Land, key: ChunkKey): number[] {
  const edges: number[] = []
  chunkBorders(chunkOf(land, key), land, key).forEach((spans, side) => {
    if (spans.length === 0) return
    const other = neighbour(land, key, side)
    const covered = other === null ? [] : chunkBorders(chunkOf(land, other), land, other)[side ^ 2]
    for (const [from, to] of uncovered(spans, covered)) {
      edges.push(...borderEdge(chunkBounds(land, key), side, from, to))
    }
  })
  return edges
}

/** The edge that runs forwards along a stretch of one side, as ax, ay, bx, by. */
export function borderEdge({ minX, minY, maxX, maxY }: Bounds, side: number, from: number, to: number): number[] {
  if (side < 2) return side === 0 ? [from, minY, to, minY] : [maxX, from, maxX, to]
  return side === 2 ? [to, maxY, from, maxY] : [minX, to, minX, from]
}

/** Whether two lists of spans share more than rounding could give them. */
export function spansOverlap(a: readonly BorderSpan[], b: readonly BorderSpan[]): boolean {
  for (const p of a) for (const q of b) if (Math.min(p[1], q[1]) - Math.max(p[0], q[0]) > ROUNDING) return true
  return false
}

function uncovered(spans: readonly BorderSpan[], covers: readonly BorderSpan[]): BorderSpan[] {
  const result: BorderSpan[] = []
  for (const [start, end] of spans) {
    let from = start
    for (const cover of covers) {
      if (cover[1] <= from || cover[0] >= end) continue
      if (cover[0] > from) result.push([from, cover[0]])
      from = cover[1]
    }
    if (from < end) result.push([from, end])
  }
  return result
}
