import { invalid, object, point } from '../../core/arguments.js'
import { noChange } from '../../core/edit/applyEdit.js'
import type { Change } from '../../core/edit/change.js'
import {
  carveEdit,
  checkEdit,
  fillEdit,
  healEdit,
  paintEdit,
  type CarveOptions,
  type CheckedEdit,
} from '../../core/edit/edit.js'
import type { Shape } from '../../core/edit/shapes.js'
import { transformPoint } from '../../core/geometry/affine.js'
import { windowOf } from '../../core/land/window.js'
import type { Hit } from '../../core/query/hit.js'
import { overlaps } from '../../core/query/overlaps.js'
import { queryMaterial, queryNearest, queryRay, querySweep } from '../../core/query/queries.js'
import { spawnPoints } from '../../core/query/spawnPoints.js'
import { UNITS } from '../../core/units.js'
import { wearAt } from '../../core/wear/wearAt.js'
import { prepareRestore, saveLevel, snapshotLevel } from '../level/levelState.js'
import type { Simulation } from '../Simulation.js'
import type { HandleBase } from './HandleBase.js'
import type { LandHandle } from './LandHandle.js'
import { recenter } from './recenter.js'
import { withDebris } from './withDebris.js'

export function createLandHandle<Vector, Debris>(
  simulation: Simulation,
  base: HandleBase<Vector, Debris>,
): LandHandle<Vector, Debris> {
  const { level, place } = base
  const view = () => base.view()
  const lift = (hit: Hit) => base.lift(hit)
  const space = () => level().space()
  const nothing = (kind: Change['kind'], edit: CheckedEdit | null): Change => ({
    ...noChange(view().rules, kind, 'local'),
    edit,
  })
  const apply = (edit: CheckedEdit) => (level().view() ? level().terrain.model.apply(edit) : nothing(edit.kind, edit))
  const carve = (shape: Shape, options: CarveOptions = {}) => apply(carveEdit(shape, options, space()))
  const flush = () => void (level().isRunning && simulation.flush(level()))

  return {
    get debris() {
      return level().isOpen ? level().debris.listed.map(base.describe) : []
    },
    withDebris: withDebris(base, carve),
    get fluids() {
      return (level().isOpen && level().parts.get('fluids')?.handle) || null
    },
    get fire() {
      return (level().isOpen && level().parts.get('fire')?.handle) || null
    },

    carve,
    fill: (shape, options = {}) => apply(fillEdit(shape, options, space())),
    paint: (shape, paint) => apply(paintEdit(shape, paint, space())),
    heal: (shape) => apply(healEdit(shape, space())),
    apply: (edit) => apply(checkEdit(edit)),
    reset: () => (level().isOpen ? level().terrain.reset() : nothing('reset', null)),
    flush,
    keepColliders(bounds) {
      const { land } = level().model.state
      const window = windowOf('keepColliders', object('bounds', bounds), land, space())
      if (level().isRunning) simulation.followWorld(level().physics)
      return level().keepColliders(window)
    },
    recenter(at) {
      const center = point('point', at)
      if (Math.abs(center.x) + Math.abs(center.y) > 1e9) throw invalid('point', 'within 10⁹ units of the origin', at)
      if (level().isRunning && level().view()) recenter(simulation, level(), center)
    },

    snapshot: () => snapshotLevel(level()),
    save: () => saveLevel(level()),
    restore(state) {
      const restore = prepareRestore(level(), state)
      if (!level().isOpen) return nothing('restore', null)
      const change = restore()
      flush()
      return change
    },

    isSolid: (at) => queryMaterial(view(), at) !== null,
    materialAt: (at) => queryMaterial(view(), at),
    wearAt: (at) => wearAt(view(), at),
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

/** Adds members to a handle, or replaces them. Unlike a spread, it keeps the getters of both. */
export function extend<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.defineProperties(
    {},
    {
      ...Object.getOwnPropertyDescriptors(base),
      ...Object.getOwnPropertyDescriptors(more),
    },
  ) as Base & More
}
