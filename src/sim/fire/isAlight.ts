import { burns, CELL } from '../../core/fire/fuel.js'
import { transformPoint } from '../../core/geometry/affine.js'
import { boundsHold, padBounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { chunkAt, solidAt } from '../../core/land/land.js'
import { materialIn } from '../../core/land/layers.js'
import { cellOf, type PlacedHearth } from './Hearths.js'

/** In cells: how far flames reach to the side of burning land and below it, and above it. */
const FLAMES = { around: 2, above: 8 }

/** Whether a point of the map, in clip units, is in a hearth's burning land or in the flames around that. */
export function isAlight({ blaze, fromMap, bounds }: PlacedHearth, point: Point): boolean {
  if (blaze.hot.size === 0 || !boundsHold(padBounds(bounds, FLAMES.above * CELL), point)) return false
  const isBurning = (right: number, down: number) =>
    blaze.ageAt(...cellOf(fromMap, point.x + right * CELL, point.y + down * CELL)) >= 0
  const { x, y } = transformPoint(fromMap, point.x, point.y)
  if (solidAt(blaze.land, x, y))
    return isBurning(0, 0) && burns(blaze.rules.materials[materialIn(chunkAt(blaze.land, x, y), x, y)])
  for (let down = -FLAMES.around; down <= FLAMES.above; down++)
    for (let right = -FLAMES.around; right <= FLAMES.around; right++) if (isBurning(right, down)) return true
  return false
}
