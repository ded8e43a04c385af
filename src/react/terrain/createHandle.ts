import { callable, invalid } from '../../core/arguments.js'
import { isColor } from '../../core/color.js'
import type { SceneTerrain } from '../../scene/terrain/SceneTerrain.js'
import { vectorOf } from '../../scene/vector.js'
import { explode } from '../../sim/explosion/explode.js'
import { createLandHandle, extend } from '../../sim/handle/createLandHandle.js'
import { HandleBase } from '../../sim/handle/HandleBase.js'
import type { Simulation } from '../../sim/Simulation.js'
import { describeHit } from '../explosions/describeHit.js'
import { debrisOf } from './Debris.js'
import type { TerrainHandle } from './TerrainHandle.js'

export function createHandle(simulation: Simulation, owner: SceneTerrain): TerrainHandle {
  const base = new HandleBase(
    () => owner.level,
    vectorOf,
    (piece) => debrisOf(piece, owner.level),
  )
  const land = createLandHandle(simulation, base)
  return extend<typeof land, Omit<TerrainHandle, Exclude<keyof typeof land, 'fill' | 'paint'>>>(land, {
    get terrain() {
      return owner.level.terrain
    },
    object: owner.object,
    get body() {
      if (owner.level.isRunning) simulation.followWorld(owner.level.physics)
      return owner.level.body
    },
    explode: (at, options = {}) =>
      explode({ simulation, physics: owner.level.physics, only: [owner.level], describe: describeHit }, at, options),
    fill(shape, options) {
      checkPaint(options?.paint, Object.keys(owner.images.paints))
      return land.fill(shape, options)
    },
    paint(shape, paint) {
      checkPaint(paint, Object.keys(owner.images.paints))
      return land.paint(shape, paint)
    },
    toImage: async (options = {}) => owner.toImage(options),
    subscribe: (listener) => owner.changes.subscribe(callable('listener', listener)),
  })
}

function checkPaint(paint: unknown, names: string[]): void {
  if (typeof paint !== 'string' || paint === '' || isColor(paint) || names.includes(paint)) return
  const expected = `a colour or a name in the paints prop (${names.join(', ') || 'none given'})`
  throw invalid('paint', expected, paint, 'unknown-paint')
}
