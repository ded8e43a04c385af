import type { Point } from '../geometry/point.js'
import type { FreeSpan } from './freeSpans.js'
import { STEP, TILE, TILE_STEPS } from './PathGrid.js'
import type { FreeSpace } from './FreeSpace.js'

/** In spans, of which a column has one for each tile at least. */
const LARGEST_POCKET = 600

/**
 * Whether `inside` lies in a small, closed pocket of room without `outside`. A search for it would otherwise go all over
 * the map. Both must lie on a column, and have room. `reach` is how far up or down a traveller can get from one column
 * to the next.
 */
export function isShutIn(free: FreeSpace, inside: Point, outside: Point, reach: number): boolean {
  const target = free.spanAt(outside.x / STEP, outside.y)
  const pocket = new Map<FreeSpan, number>([[free.spanAt(inside.x / STEP, inside.y)!, Math.floor(inside.y / TILE)]])
  for (const [span, tileY] of pocket) {
    if (span === target || pocket.size > LARGEST_POCKET || Number.isNaN(span.column)) return false
    const [top, bottom] = [Math.max(span.top, tileY * TILE), Math.min(span.bottom, (tileY + 1) * TILE)]
    for (let y = Math.floor((top - reach) / TILE); y <= Math.floor((bottom + reach) / TILE); y++) {
      for (let column = span.column - 1; column <= span.column + 1; column++) {
        const tileX = Math.floor(column / TILE_STEPS)
        const tile = free.tile(tileX, y)
        if (!tile) return false
        for (const other of tile.columns[column - tileX * TILE_STEPS]) {
          const touches =
            Math.max(other.top, y * TILE) <= bottom + reach && Math.min(other.bottom, (y + 1) * TILE) >= top - reach
          if (touches && !pocket.has(other)) pocket.set(other, y)
        }
      }
    }
  }
  return true
}
