import { Vector3 } from 'three'
import { callable, invalid, object, point } from '../core/arguments.js'
import { isColor } from '../core/color.js'
import type { Change } from '../core/edit/change.js'
import { carveEdit, checkEdit, fillEdit, type CheckedEdit } from '../core/edit/edit.js'
import { transformPoint } from '../core/geometry/affine.js'
import type { Point } from '../core/geometry/point.js'
import { emptyLand } from '../core/land/land.js'
import type { Hit, View } from '../core/query/hit.js'
import { overlaps } from '../core/query/overlaps.js'
import { queryMaterial, queryNearest, queryRay, querySweep } from '../core/query/queries.js'
import { spawnPoints } from '../core/query/spawnPoints.js'
import { byMaterialName } from '../core/rules.js'
import { PIXEL_SPACE, worldSpace } from '../core/space.js'
import { UNITS } from '../core/units.js'
import { explode } from './explode.js'
import type { MountedTerrain } from './MountedTerrain.js'
import type { TerrainHandle } from './TerrainHandle.js'

const owners = /* @__PURE__ */ new WeakMap<object, MountedTerrain>()

/** The terrain behind a handle, or `undefined` for anything else. */
export function ownerOf(handle: unknown): MountedTerrain | undefined {
  return owners.get(handle as object)
}

export function createHandle(owner: MountedTerrain): TerrainHandle {
  // With no land to look at, queries still check their arguments, and miss.
  const view = (): View =>
    owner.view() ?? { land: emptyLand(1, 1), rules: owner.terrain.model.state.rules, space: PIXEL_SPACE }
  const space = () => owner.placement.get().space ?? worldSpace(owner.placement.get().local)
  const place = ({ x, y }: Point) => new Vector3(x, y, owner.placement.get().z)
  const lift = (hit: Hit) => ({ ...hit, point: place(hit.point), normal: new Vector3(hit.normal.x, hit.normal.y, 0) })
  const nothing = (kind: Change['kind'], edit: CheckedEdit | null): Change => {
    return { kind, origin: 'local', area: 0, byMaterial: byMaterialName(view().rules), bounds: null, edit, islands: [] }
  }
  const apply = (edit: CheckedEdit) => (owner.view() ? owner.terrain.model.apply(edit) : nothing(edit.kind, edit))

  const handle: TerrainHandle = {
    get terrain() {
      return owner.terrain
    },
    object: owner.object,
    get body() {
      return owner.level?.body?.body ?? null
    },

    explode: (at, options = {}) =>
      explode(owner.stage, owner.simulation, at, { ...object('options', options), terrain: handle }),
    carve: (shape, options = {}) => apply(carveEdit(shape, options, space())),
    fill(shape, options = {}) {
      const edit = fillEdit(shape, options, space())
      const names = Object.keys(owner.images.paints)
      if (edit.paint !== null && !isColor(edit.paint) && !names.includes(edit.paint)) {
        throw invalid(
          'paint',
          `a colour or a name in the paints prop (${names.join(', ') || 'none given'})`,
          edit.paint,
          'unknown-paint',
        )
      }
      return apply(edit)
    },
    apply: (edit) => apply(checkEdit(edit)),
    reset: () => (owner.stage.terrains.has(owner) ? owner.terrain.reset() : nothing('reset', null)),
    flush: () => owner.flush(),
    subscribe: (listener) => owner.changes.subscribe(callable('listener', listener)),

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
  owners.set(handle, owner)
  return handle
}
