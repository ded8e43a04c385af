import { determinant, transformBounds, transformPoint } from '../geometry/affine.js'
import { padBounds, segmentNear, type Bounds } from '../geometry/bounds.js'
import { length, segmentDistance, type Point } from '../geometry/point.js'
import { regionBounds } from '../geometry/ring.js'
import { sideOf } from '../land/borders.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkOf, isEndless, keysTouching, mapBounds } from '../land/land.js'
import { WALL_KIND, WALL_MATERIAL, WALL_STRIDE, wallsOf } from '../land/walls.js'
import type { View } from './hit.js'

/** A wall comes in the caller's space, with air on its (dy, −dx) side even where that space is mirrored. */
type WallVisitor = (a: Point, b: Point, material: string, kind: number) => void

/** Visits at least the walls within `distance` of the path from → to. */
export function forEachWallNear(
  view: View,
  from: Point,
  to: Point,
  distance: number,
  visit: WallVisitor,
  skipMapBorder = false,
): void {
  const isNear = (key: ChunkKey) => {
    const { minX, minY, maxX, maxY } = transformBounds(view.space.fromUnits, chunkBounds(view.land, key))
    const gap = segmentDistance((minX + maxX) / 2, (minY + maxY) / 2, from.x, from.y, to.x, to.y)
    return !(gap > distance + length(maxX - minX, maxY - minY) / 2)
  }
  forEachWallIn(view, padBounds(regionBounds([[from.x, from.y, to.x, to.y]]), distance), visit, isNear, skipMapBorder)
}

/** Visits at least the walls that reach into `bounds`, of the chunks that pass `test`. */
export function forEachWallIn(
  { land, rules, space }: View,
  bounds: Bounds,
  visit: WallVisitor,
  test?: (key: ChunkKey) => boolean,
  skipMapBorder = false,
): void {
  const { fromUnits } = space
  const reach = padBounds(transformBounds(space.toUnits, bounds), 1)
  const mirrored = determinant(fromUnits) < 0
  const isMadeOnDemand = isEndless(land)
  for (const key of keysTouching(land, reach)) {
    // Looking for air is the quicker test, unless the chunk must be made for it.
    if ((!isMadeOnDemand && chunkOf(land, key).land.length === 0) || test?.(key) === false) continue
    const walls = wallsOf(land, key)
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      if (!segmentNear(reach, walls[w], walls[w + 1], walls[w + 2], walls[w + 3])) continue
      if (skipMapBorder && sideOf(mapBounds(land), walls[w], walls[w + 1], walls[w + 2], walls[w + 3]) >= 0) continue
      const a = transformPoint(fromUnits, walls[w], walls[w + 1])
      const b = transformPoint(fromUnits, walls[w + 2], walls[w + 3])
      visit(mirrored ? b : a, mirrored ? a : b, rules.materials[walls[w + WALL_MATERIAL]].name, walls[w + WALL_KIND])
    }
  }
}
