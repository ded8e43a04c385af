import {
  boundsTouch,
  include,
  joinBounds,
  noBounds,
  scaleBounds,
  sharedBounds,
  type Bounds,
} from '../../core/geometry/bounds.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { changedChunks, chunkBounds, chunkOf, type Land } from '../../core/land/land.js'
import { chunksAffected, WALL_STRIDE, wallsOf, type Walls } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'

/**
 * Rectangles, in map pixels, outside which two lands are the same. Land can only differ between walls that differ, so
 * the result is as tight as a crater, however the one land came from the other. Only chunks that `matter` count.
 */
export function dirtyAreas(before: Land, after: Land, matters: (key: ChunkKey) => boolean): Bounds[] {
  let moved = noBounds()
  const areas: Bounds[] = []
  for (const key of chunksAffected(before, after, matters)) {
    const differing = differingWalls(wallsOf(before, key), wallsOf(after, key))
    moved = joinBounds(moved, differing)
    if (differing.minX <= differing.maxX) areas.push(differing)
  }
  for (const key of changedChunks(before, after).filter(matters)) {
    const [was, is] = [chunkOf(before, key), chunkOf(after, key)]
    const bounds = chunkBounds(after, key)
    const relabelled = (['paints', 'materials', 'fresh'] as const).some(
      (key) => was[key] !== is[key] && was[key].length + is[key].length > 0,
    )
    if (relabelled) areas.push(bounds)
    else if (boundsTouch(moved, bounds)) areas.push(sharedBounds(moved, bounds))
  }
  return areas.map((area) => scaleBounds(area, 1 / UNITS))
}

function differingWalls(before: Walls, after: Walls): Bounds {
  const bounds = noBounds()
  if (before === after) return bounds
  const unmatched = new Map<string, Walls>()
  for (const walls of [before, after]) {
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      const wall = walls.slice(w, w + WALL_STRIDE)
      const key = wall.join()
      if (!unmatched.delete(key)) unmatched.set(key, wall)
    }
  }
  for (const [ax, ay, bx, by] of unmatched.values()) {
    include(bounds, ax, ay)
    include(bounds, bx, by)
  }
  return bounds
}
