import { callable, finite, object } from '../../core/arguments.js'
import { Fluids } from '../../core/fluids/Fluids.js'
import type { FluidsOptions } from '../../core/fluids/options.js'
import { pose } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { readOptions } from '../../core/optionTable.js'
import { centredMap } from '../../core/space.js'
import { SHARE, type Shareable } from '../../core/sync/host/source.js'
import { checkTerrain, type Terrain } from '../../core/Terrain.js'
import type { BodyHit } from '../../physics/bodies/knockback.js'
import { LevelCollapse } from '../collapse/LevelCollapse.js'
import { checkCollapseOptions } from '../collapse/options.js'
import { describePiece } from '../debris/describePiece.js'
import type { Piece } from '../debris/Piece.js'
import { explode } from '../explosion/explode.js'
import { fireFor } from '../fire/fireFor.js'
import { checkFireOptions } from '../fire/options.js'
import { checkBuoyancy, LevelFluids } from '../fluids/LevelFluids.js'
import { followBlasts } from '../following/followBlasts.js'
import { createLandHandle, extend } from '../handle/createLandHandle.js'
import { HandleBase } from '../handle/HandleBase.js'
import { Level } from '../level/Level.js'
import { LEVEL_OPTIONS, listener } from '../level/options.js'
import { placeOf } from '../level/place.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { SharedLevel } from '../sharing/SharedLevel.js'
import type { Simulation } from '../Simulation.js'
import { positionOf } from './positionOf.js'
import type { WorldExplosionHit, WorldPoint, WorldPosition, WorldTerrainHandle, WorldTerrainOptions } from './types.js'

export function worldPoint({ x, y }: Point, z: number): WorldPoint {
  return { x, y, z }
}

export function describeHit(hit: BodyHit, z: number): WorldExplosionHit {
  return { ...hit, point: worldPoint(hit.point, z), direction: worldPoint(hit.direction, 0) }
}

/** Starts a level with no picture, and returns it with its handle. */
export function addTerrain(
  simulation: Simulation,
  physics: PhysicsWorld,
  terrain: Terrain,
  options: WorldTerrainOptions,
) {
  checkTerrain('terrain', terrain)
  const settings = { ...readOptions(LEVEL_OPTIONS, object('options', options)), events: false }
  const onDebris = listener<WorldTerrainOptions['onDebris']>('onDebris')(options.onDebris)
  const local = centredMap(terrain, settings)
  let angle = options.angle ?? 0
  let place = placeAt(options.position ?? [0, 0], angle, 0)

  function placeAt(position: WorldPosition, turn: number, lastZ: number) {
    const at = positionOf(position, lastZ)
    return placeOf(local, pose(at, finite('angle', turn)), at.z)
  }

  const level = new Level(terrain, physics, settings, () => place)
  const given = options.fluids instanceof Fluids ? options.fluids : undefined
  const fluidsOptions = options.fluids instanceof Fluids ? undefined : options.fluids
  const buoyancy = checkBuoyancy(options.buoyancy ?? fluidsOptions?.buoyancy)
  const onReact = listener<FluidsOptions['onReact']>('onReact')(fluidsOptions?.onReact)
  const parts = [
    options.fire !== undefined && fireFor(level, checkFireOptions(options.fire)),
    options.collapse !== undefined && new LevelCollapse(level, checkCollapseOptions(options.collapse)),
  ].filter((part) => part !== false)
  const made =
    fluidsOptions === undefined
      ? undefined
      : new Fluids(terrain, { ...object('fluids', fluidsOptions), onReact: undefined })
  const fluids = given ?? made
  if (fluids) level.parts.add(new LevelFluids(fluids, level, buoyancy))
  if (onReact) level.parts.get('fluids')!.onReact(onReact)
  const closes = [level.open(), followBlasts(simulation, level), ...parts.map((part) => level.parts.add(part))]
  const { set } = level.debris
  const describe = (piece: Piece) => describePiece(piece, set)
  set.births.subscribe((piece) => onDebris?.(describe(piece)))
  simulation.add(level)
  simulation.start(level)

  const land = createLandHandle(simulation, new HandleBase(() => level, worldPoint, describe))
  const own: Omit<WorldTerrainHandle, keyof typeof land> & Shareable = {
    [SHARE]: (outlet) => new SharedLevel(simulation, level, outlet),
    terrain,
    get body() {
      return level.body
    },
    explode: (at, blast = {}) => explode({ simulation, physics, only: [level], describe: describeHit }, at, blast),
    subscribe: (heard) => level.changes.subscribe(callable('listener', heard)),
    moveTo(position, turn = angle) {
      place = placeAt(position, turn, place.z)
      angle = turn
    },
    remove() {
      for (const close of closes) close?.()
      made?.dispose()
      simulation.remove(level)
      set.clear('removed')
      set.announce()
    },
  }
  const handle: WorldTerrainHandle = extend(land, own)
  return { level, handle }
}
