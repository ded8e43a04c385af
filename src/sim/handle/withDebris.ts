import { applyEdit } from '../../core/edit/applyEdit.js'
import { carveEdit } from '../../core/edit/edit.js'
import type { Hit, View } from '../../core/query/hit.js'
import { overlaps } from '../../core/query/overlaps.js'
import { queryMaterial, queryNearest, queryRay, querySweep, reachIn } from '../../core/query/queries.js'
import { spawnPoints } from '../../core/query/spawnPoints.js'
import { nearestAmong } from '../../core/query/together.js'
import type { Space } from '../../core/space.js'
import { wearAt } from '../../core/wear/wearAt.js'
import type { Piece } from '../debris/Piece.js'
import type { HandleBase } from './HandleBase.js'
import type { LandHandle, WithDebris } from './LandHandle.js'

interface Target {
  view: View
  piece: Piece | null
}

/** `carveLand` is the handle's own carve. */
export function withDebris<Vector, Debris>(
  base: HandleBase<Vector, Debris>,
  carveLand: LandHandle<Vector, Debris>['carve'],
): WithDebris<Vector, Debris> {
  const pieces = () => (base.level().view() ? [...base.level().debris.set.pieces] : [])
  const views = () => pieces().map((piece) => piece.view())
  const materialAt: WithDebris<Vector, Debris>['materialAt'] = (at) =>
    views().reduce((found, view) => found ?? queryMaterial(view, at), queryMaterial(base.view(), at))

  function cast<Found extends Hit>(query: (target: Target, within: number) => Found | null) {
    const targets = [{ view: base.view(), piece: null }, ...pieces().map((piece) => ({ view: piece.view(), piece }))]
    const found = nearestAmong<Target, Found>(targets, query)
    if (!found) return null
    const { piece } = found.target
    // Until its first batch a piece has no body, and is drawn as the land that it was.
    const debris = piece?.isListed && base.level().debris.bodies.has(piece) ? base.describe(piece) : null
    return { found: found.hit, hit: { ...base.lift(found.hit), debris } }
  }
  const limit = (maxDistance: number | undefined, within: number) => Math.min(reachIn(base.view(), maxDistance), within)

  return {
    carve(shape, options = {}) {
      const level = base.level()
      const view = level.view()
      if (!view) return carveLand(shape, options)
      const editIn = (space: Space) => carveEdit(shape, options, space)
      const transition = applyEdit(level.terrain.model.state, editIn(view.space), 'local')
      const debris = level.debris.set.prepareCarve(editIn)?.()
      const change = level.terrain.model.commit(transition)
      return debris ? { ...change, debris } : change
    },
    isSolid: (at) => materialAt(at) !== null,
    materialAt,
    wearAt: (at) => Math.max(...[base.view(), ...views()].map((view) => wearAt(view, at))),
    overlaps: (shape) => [base.view(), ...views()].some((view) => overlaps(view, shape)),
    raycast: (origin, direction, maxDistance) =>
      cast(({ view }, within) => queryRay(view, origin, direction, limit(maxDistance, within)))?.hit ?? null,
    sweep(from, to, radius) {
      const result = cast(({ view }) => querySweep(view, from, to, radius))
      return result && { ...result.hit, center: base.place(result.found.center) }
    },
    // A piece that came from the map's border has left it.
    nearestSurface: (at, maxDistance, options) =>
      cast(({ view, piece }, within) => queryNearest(view, at, limit(maxDistance, within), piece ? {} : options))
        ?.hit ?? null,
    spawnPoints: (options) => spawnPoints(base.view(), options, views()).map(base.place),
  }
}
