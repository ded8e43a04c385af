import type { Point } from '../geometry/point.js'
import type { Gap } from './gaps.js'
import { STEP, TILE, TILE_STEPS } from './Grid.js'
import type { Room } from './Room.js'

/** In gaps, of which a column has one for each tile at least. */
const LARGEST_POCKET = 600

/**
 * Whether `inside` lies in a small, closed pocket of room without `outside`. A search for it would otherwise go all over
 * the map. Both must lie on a column, and have room. `reach` is how far up or down a traveller can get from one column
 * to the next.
 */
export function isShutIn(room: Room, inside: Point, outside: Point, reach: number): boolean {
  const target = room.gapAt(outside.x / STEP, outside.y)
  const pocket = new Map<Gap, number>([[room.gapAt(inside.x / STEP, inside.y)!, Math.floor(inside.y / TILE)]])
  for (const [gap, tileY] of pocket) {
    if (gap === target || pocket.size > LARGEST_POCKET || Number.isNaN(gap.column)) return false
    const [top, bottom] = [Math.max(gap.top, tileY * TILE), Math.min(gap.bottom, (tileY + 1) * TILE)]
    for (let y = Math.floor((top - reach) / TILE); y <= Math.floor((bottom + reach) / TILE); y++) {
      for (let column = gap.column - 1; column <= gap.column + 1; column++) {
        const tileX = Math.floor(column / TILE_STEPS)
        const tile = room.tile(tileX, y)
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
