import { point } from '../../core/arguments.js'
import type { Change } from '../../core/edit/change.js'
import { carveEdit, checkEdit, fillEdit, type CheckedEdit } from '../../core/edit/edit.js'
import { transformPoint } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { emptyLand } from '../../core/land/land.js'
import type { Hit, View } from '../../core/query/hit.js'
import { overlaps } from '../../core/query/overlaps.js'
import { queryMaterial, queryNearest, queryRay, querySweep } from '../../core/query/queries.js'
import { spawnPoints } from '../../core/query/spawnPoints.js'
import { byMaterialName } from '../../core/rules.js'
import { PIXEL_SPACE, worldSpace } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import type { Level } from '../level/Level.js'
import type { Simulation } from '../Simulation.js'
import type { LandHandle } from './LandHandle.js'

/** `level` gives the present level, and `vector` makes a point as the handle's user expects it. */
export function createLandHandle<Vector>(
  simulation: Simulation,
  level: () => Level,
  vector: (point: Point, z: number) => Vector,
): LandHandle<Vector> {
  // With no land to look at, queries still check their arguments, and miss.
  const view = (): View => level().view() ?? { land: emptyLand(1, 1), rules: level().shown.rules, space: PIXEL_SPACE }
  const space = () => level().locate().space ?? worldSpace(level().locate().local)
  const place = (at: Point) => vector(at, level().locate().z)
  const lift = (hit: Hit) => ({ ...hit, point: place(hit.point), normal: vector(hit.normal, 0) })
  const nothing = (kind: Change['kind'], edit: CheckedEdit | null): Change => {
    return { kind, origin: 'local', area: 0, byMaterial: byMaterialName(view().rules), bounds: null, edit, islands: [] }
  }
  const apply = (edit: CheckedEdit) => (level().view() ? level().terrain.model.apply(edit) : nothing(edit.kind, edit))

  return {
    carve: (shape, options = {}) => apply(carveEdit(shape, options, space())),
    fill: (shape, options = {}) => apply(fillEdit(shape, options, space())),
    apply: (edit) => apply(checkEdit(edit)),
    reset: () => (level().isOpen ? level().terrain.reset() : nothing('reset', null)),
    flush: () => void (level().isRunning && simulation.flush(level())),

    isSolid: (at) => queryMaterial(view(), at) !== null,
    materialAt: (at) => queryMaterial(view(), at),
    overlaps: (shape) => overlaps(view(), shape),
    raycast(origin, direction, maxDistance) {
      const hit = queryRay(view(), origin, direction, maxDistance)
      return hit && lift(hit)
    },
    sweep(from, to, radius) {
      const hit = querySweep(view(), from, to, radius)
      return hit && { ...lift(hit), center: place(hit.center) }
    },
    nearestSurface(at, maxDistance, options) {
      const hit = queryNearest(view(), at, maxDistance, options)
      return hit && lift(hit)
    },
    spawnPoints: (options) => spawnPoints(view(), options).map(place),

    toMap(at) {
      const given = point('point', at)
      const { x, y } = transformPoint(space().toUnits, given.x, given.y)
      return { x: x / UNITS, y: y / UNITS }
    },
    toWorld(at) {
      const { x, y } = point('point', at)
      return place(transformPoint(space().fromUnits, x * UNITS, y * UNITS))
    },
  }
}
