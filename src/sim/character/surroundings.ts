import { boundsTouch, padBounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { regionBounds } from '../../core/geometry/ring.js'
import type { View } from '../../core/query/hit.js'
import { nearestSurface } from '../../core/query/nearestSurface.js'
import type { Solids } from '../../physics/character/getFree.js'
import type { Hull } from '../../physics/character/hull.js'
import { groupsMeet } from '../../physics/groups.js'
import type { Collider } from '../../physics/rapier.js'
import type { Level } from '../level/Level.js'

/** The nearby land and debris whose colliders a character meets, on its way to `to`. */
export function solidsFor(levels: readonly Level[], { collider, center, radius, halfSpine }: Hull, to: Point): Solids {
  const groups = collider.collisionGroups()
  // Twice its size, because it may be moved out of one terrain towards the next.
  const around = padBounds(regionBounds([[center.x, center.y, to.x, to.y]]), 2 * (radius + halfSpine))
  const solids = { lands: [] as View[], pieces: [] as View[] }
  for (const level of levels) {
    const isNear = boundsTouch(level.bounds, around)
    const { pieces } = level.debris.bodies
    if (!isNear && pieces.size === 0) continue
    const { body, place, settings } = level
    if (!body || !place?.space || Math.abs(center.z - place.z) >= settings.depth / 2 + radius) continue
    if (!groupsMeet(groups, settings.collisionGroups)) continue
    const count = solids.pieces.length
    for (const piece of pieces) if (piece.mayTouch(around)) solids.pieces.push({ ...piece.view(), land: piece.shown })
    if (isNear || solids.pieces.length > count) solids.lands.push(level.shownView()!)
  }
  return solids
}

/** `null` where it is neither land nor debris. */
export function materialOf(levels: readonly Level[], collider: Collider, point: Point): string | null {
  const body = collider.parent()
  for (const level of body ? levels : []) {
    const view: View | null | undefined =
      level.body === body ? level.shownView() : level.debris.bodies.pieceOf(body)?.view()
    if (view) return nearestSurface(view, point, Infinity)?.material ?? null
  }
  return null
}
