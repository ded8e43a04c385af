import { determinant, transformBounds, transformPoint } from '../geometry/affine.js'
import { padBounds, segmentNear } from '../geometry/bounds.js'
import { length, segmentDistance, type Point } from '../geometry/point.js'
import { regionBounds } from '../geometry/ring.js'
import { sideOf } from '../land/borders.js'
import { chunkBounds, chunkOf, keysTouching, mapBounds } from '../land/land.js'
import { WALL_KIND, WALL_MATERIAL, WALL_STRIDE, wallsOf } from '../land/walls.js'
import type { View } from './hit.js'

/**
 * Visits at least the walls within `distance` of the path from → to. Walls come in the caller's space, with air on
 * the (dy, −dx) side even where that space is mirrored.
 */
export function forEachWallNear(
  { land, rules, space }: View,
  from: Point,
  to: Point,
  distance: number,
  visit: (a: Point, b: Point, material: string, kind: number) => void,
  skipMapBorder = false,
): void {
  const { fromUnits } = space
  const reach = transformBounds(space.toUnits, padBounds(regionBounds([[from.x, from.y, to.x, to.y]]), distance))
  const mirrored = determinant(fromUnits) < 0
  for (const key of keysTouching(land, reach)) {
    if (chunkOf(land, key).land.length === 0) continue
    const { minX, minY, maxX, maxY } = transformBounds(fromUnits, chunkBounds(land, key))
    const gap = segmentDistance((minX + maxX) / 2, (minY + maxY) / 2, from.x, from.y, to.x, to.y)
    if (gap > distance + length(maxX - minX, maxY - minY) / 2) continue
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
