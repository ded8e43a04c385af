import { transformPoint } from '../../core/geometry/affine.js'
import { boundsHold, padBounds, scaleBounds } from '../../core/geometry/bounds.js'
import type { View } from '../../core/query/hit.js'
import { nearestSurface } from '../../core/query/nearestSurface.js'
import { pixelSize } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import type { Solids } from '../../physics/character/getFree.js'
import type { Hull } from '../../physics/character/hull.js'
import type { Bump } from '../../physics/character/Sweeper.js'
import { groupsMeet } from '../../physics/groups.js'
import type { Level } from '../level/Level.js'

/** The land and the nearby debris whose colliders a character meets. */
export function solidsFor(levels: readonly Level[], { collider, center, radius, halfSpine }: Hull): Solids {
  const groups = collider.collisionGroups()
  const met = levels.filter(({ body, place, settings: { depth, collisionGroups } }) => {
    return (
      body && place?.space && Math.abs(center.z - place.z) < depth / 2 + radius && groupsMeet(groups, collisionGroups)
    )
  })
  const pieces = met
    .flatMap((level) => [...level.debris.bodies.pieces])
    .flatMap((piece) => {
      const view = { ...piece.view(), land: piece.shown }
      const reach = (radius + halfSpine) / pixelSize(view.space.fromUnits)
      const around = scaleBounds(padBounds(piece.bounds, reach), UNITS)
      return boundsHold(around, transformPoint(view.space.toUnits, center.x, center.y)) ? view : []
    })
  return { lands: met.map((level) => level.shownView()!), pieces }
}

/** `null` where it is neither land nor debris. */
export function materialOf(levels: readonly Level[], { collider, point }: Bump): string | null {
  const body = collider.parent()
  for (const level of body ? levels : []) {
    const view: View | null | undefined =
      level.body === body ? level.shownView() : level.debris.bodies.pieceOf(body)?.view()
    if (view) return nearestSurface(view, point, Infinity)?.material ?? null
  }
  return null
}
