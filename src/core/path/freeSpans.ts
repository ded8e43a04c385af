import { transformAll, transformBounds, transformPoint } from '../geometry/affine.js'
import { padBounds, segmentNear } from '../geometry/bounds.js'
import { length } from '../geometry/point.js'
import { contains, forEachEdge, type Region } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { chunkAt, chunkOf, keysTouching, type Land } from '../land/land.js'
import type { Space } from '../space.js'
import { STEP, TILE, TILE_STEPS } from './PathGrid.js'

/** A stretch of one column, within one tile, where a traveller's centre can be. An end in another tile is infinite. */
export interface FreeSpan {
  readonly column: number
  readonly top: number
  readonly bottom: number
  /** The sine of the slope at its bottom: positive where that falls to the right. */
  readonly lean: number
  /** For how far downhill, up to a column, that slope holds. Then the ground may curve away round a corner. */
  readonly straight: number
}

/** What is in the way, and of what. */
export interface Obstacles {
  radius: number
  halfSpine: number
  regionOf(chunk: Chunk): Region
}

/** A stretch of one column that is too near an edge. */
type Block = { top: number; bottom: number; lean: number; straight: number }

/** For each column of a tile, with both its borders, the spans from the top down. They are exact. */
export function freeSpansIn(
  land: Land,
  space: Space,
  tileX: number,
  tileY: number,
  obstacles: Obstacles,
): FreeSpan[][] {
  const { radius, halfSpine, regionOf } = obstacles
  const [left, top, bottom] = [tileX * TILE, tileY * TILE, (tileY + 1) * TILE]
  const around = padBounds(
    { minX: left, minY: top - halfSpine, maxX: left + TILE, maxY: bottom + halfSpine },
    radius + 1,
  )
  const blocks: Block[][] = Array.from({ length: TILE_STEPS + 1 }, () => [])
  for (const key of keysTouching(land, transformBounds(space.toUnits, around))) {
    const rings = regionOf(chunkOf(land, key)).map((ring) => transformAll(space.fromUnits, ring))
    forEachEdge(rings, (ax, ay, bx, by) => {
      if (!segmentNear(around, ax, ay, bx, by)) return
      if (ax <= bx) addEdge(blocks, ax - left, ay, bx - left, by, obstacles)
      else addEdge(blocks, bx - left, by, ax - left, ay, obstacles)
    })
  }

  return blocks.map((inColumn, i) => {
    const column = tileX * TILE_STEPS + i
    const spans: FreeSpan[] = []
    let from = -Infinity
    for (const block of [
      ...inColumn.sort((a, b) => a.top - b.top),
      { top: Infinity, bottom: Infinity, lean: 0, straight: 0 },
    ]) {
      const [start, end] = [Math.max(from, top), Math.min(block.top, bottom)]
      if (from < block.top && start <= end) {
        // No edge is near a span, so all of it is air, or none.
        const { x, y } = transformPoint(space.toUnits, column * STEP, (start + end) / 2)
        const ends = block.top < bottom
        if (!contains(regionOf(chunkAt(land, x, y)), x, y)) {
          spans.push({
            column,
            top: from > top ? from : -Infinity,
            bottom: ends ? block.top : Infinity,
            lean: ends ? block.lean : 0,
            straight: ends ? block.straight : 0,
          })
        }
      }
      from = Math.max(from, block.bottom)
    }
    return spans
  })
}

/** The edge runs to the right, and its x is measured from the tile's first column. */
function addEdge(blocks: Block[][], ax: number, ay: number, bx: number, by: number, { radius, halfSpine }: Obstacles) {
  const size = length(bx - ax, by - ay)
  const lean = (by - ay) / size
  const [shift, slope, thickness] = [lean * radius, (by - ay) / (bx - ax), (radius * size) / (bx - ax)]
  const last = Math.min(TILE_STEPS, Math.ceil((bx + radius) / STEP) - 1)
  for (let i = Math.max(0, Math.floor((ax - radius) / STEP) + 1); i <= last; i++) {
    const x = i * STEP
    // Each side of the widened edge is round about one end, then straight, then round about the other.
    const [topX, topY] = x <= ax + shift ? [ax, ay] : x >= bx + shift ? [bx, by] : [NaN, NaN]
    const [endX, endY] = x <= ax - shift ? [ax, ay] : x >= bx - shift ? [bx, by] : [NaN, NaN]
    const middle = ay + (x - ax) * slope
    const isStraight = Number.isNaN(topX)
    const top = (isStraight ? middle - thickness : topY - chord(radius, x - topX)) - halfSpine
    const bottom = (Number.isNaN(endX) ? middle + thickness : endY + chord(radius, x - endX)) + halfSpine
    const topLean = isStraight ? lean : (x - topX) / radius
    const straight = isStraight ? Math.min(STEP, lean > 0 ? bx + shift - x : x - ax - shift) : 0
    const previous = blocks[i].at(-1)
    if (!previous || top > previous.bottom || bottom < previous.top)
      blocks[i].push({ top, bottom, lean: topLean, straight })
    else {
      if (top < previous.top) Object.assign(previous, { top, lean: topLean, straight })
      previous.bottom = Math.max(previous.bottom, bottom)
    }
  }
}

function chord(radius: number, offset: number): number {
  return Math.sqrt(Math.max(0, radius * radius - offset * offset))
}
