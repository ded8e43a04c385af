import { callable, invalid } from '../../core/arguments.js'
import { isColor } from '../../core/color.js'
import type { BodyHit } from '../../physics/bodies/knockback.js'
import type { Body } from '../../physics/rapier.js'
import { explode } from '../../sim/explosion/explode.js'
import { createLandHandle, extend } from '../../sim/handle/createLandHandle.js'
import { HandleBase } from '../../sim/handle/HandleBase.js'
import type { SceneTerrain } from '../terrain/SceneTerrain.js'
import { vectorOf } from '../vector.js'
import { debrisOf } from './debrisOf.js'
import { describeHit } from './describeHit.js'
import type { SceneHandle } from './SceneHandle.js'

export function createSceneHandle(owner: SceneTerrain): SceneHandle<Body> {
  const { simulation } = owner.scene
  const describe = (hit: BodyHit, z: number) => describeHit(hit, z, owner.links!)
  const base = new HandleBase(
    () => owner.level,
    vectorOf,
    (piece) => debrisOf(piece, owner.level),
  )
  const land = createLandHandle(simulation, base)
  return extend<typeof land, Omit<SceneHandle<Body>, Exclude<keyof typeof land, 'fill' | 'paint'>>>(land, {
    get terrain() {
      return owner.level.terrain
    },
    object: owner.object,
    get body() {
      if (owner.level.isRunning) simulation.followWorld(owner.level.physics)
      return owner.level.body
    },
    explode: (at, options = {}) =>
      explode({ simulation, physics: owner.level.physics, only: [owner.level], describe }, at, options),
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
