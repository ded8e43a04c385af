// Which bodies a level lifts out of its land, and when.
import { scaleBounds } from '../../core/geometry/bounds.js'
import { mapBounds } from '../../core/land/land.js'
import { materialAt } from '../../core/query/hit.js'
import { UNITS } from '../../core/units.js'
import type { Sighting } from '../../physics/bodies/Census.js'
import { crushedBodies } from '../../physics/bodies/crushed.js'
import { liftBuried, type Growth } from '../../physics/bodies/lift.js'
import type { Body, World } from '../../physics/rapier.js'
import type { Piece } from '../debris/Piece.js'
import type { Backlog } from './Backlog.js'

/** After a batch, in which the pieces that are `born` got their bodies. */
export function liftFromNewLand(
  world: World,
  growth: Omit<Growth, 'bounds'>,
  { added, settled }: Backlog,
  born: readonly Piece[],
  isNeverLifted: (body: Body) => boolean,
): void {
  const isRestored = (body: Body) =>
    born.some((piece) => piece.isRestored && piece.isLive() && piece.phase.physics.body === body)
  // What only leans on a piece must not jump as that settles.
  const onlyLeans = (body: Body) => !body.isDynamic() || materialAt(growth.view, body.translation()) === null
  for (const [bounds, stays] of [
    [added, isRestored],
    [settled, onlyLeans],
  ] as const) {
    if (bounds)
      liftBuried(world, { ...growth, bounds: scaleBounds(bounds, UNITS) }, (body) => isNeverLifted(body) || stays(body))
  }
}

/** After a step, in which debris, a character or a crowd may have squeezed bodies into the land. */
export function liftCrushed(
  world: World,
  awake: readonly Sighting[],
  ground: Omit<Growth, 'before' | 'bounds'>,
  isPress: (body: Body) => boolean,
): void {
  const { land } = ground.view
  const crushed = crushedBodies(world, awake, ground.view, isPress)
  if (crushed.length > 0)
    liftBuried(world, { ...ground, before: land, bounds: mapBounds(land) }, (body) => !crushed.includes(body))
}
