import { useFrame } from '@react-three/fiber'
import { useCallback } from 'react'
import { object } from '../../core/arguments.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { BodyHit } from '../../physics/bodies/knockback.js'
import { describeHit } from '../../scene/handle/describeHit.js'
import type { ScenePhysics } from '../../scene/ScenePhysics.js'
import type { Explosion } from '../../sim/explosion/Explosion.js'
import { explode } from '../../sim/explosion/explode.js'
import type { PhysicsWorld } from '../../sim/PhysicsWorld.js'
import { usePhysics } from '../physics/usePhysics.js'
import { levelBehind } from '../terrain/handles.js'
import type { ExplosionOptions } from '../terrain/TerrainHandle.js'
import { useLatest } from '../useLatest.js'
import { useScene } from '../useScene.js'

const describe = (hit: BodyHit, z: number, physics: PhysicsWorld) => describeHit(hit, z, physics as ScenePhysics)

export type Explode = (point: PointLike, overrides?: ExplosionOptions) => Explosion

/**
 * Returns a stable `explode(point, overrides?)` that digs a crater in every terrain it reaches and throws bodies.
 * It works from any component in the canvas, and is safe to call anywhere.
 *
 * @example
 * const explode = useExplosion({ radius: 2, onHit: ({ body, strength }) => hurt(body, 50 * strength) })
 * explode([0, 0])
 */
export function useExplosion(defaults: ExplosionOptions = {}): Explode {
  const { simulation } = useScene()
  const physics = usePhysics()
  const latestRef = useLatest(defaults)
  // Terrains do this too. It is here for a blast in a canvas that has none.
  useFrame(() => simulation.runShockwaves())

  return useCallback(
    (point, overrides = {}) => {
      const given: ExplosionOptions = Object.fromEntries(
        Object.entries(object('overrides', overrides)).filter(([, value]) => value !== undefined),
      )
      const { terrain, ...options }: ExplosionOptions = {
        ...latestRef.current,
        ...('radius' in given && { shape: undefined }),
        onHit: (hit) => latestRef.current.onHit?.(hit),
        onSettled: (hits) => latestRef.current.onSettled?.(hits),
        ...given,
      }
      const only = simulation.chosenLevels(physics, terrain, levelBehind(terrain))
      return explode({ simulation, physics, only, describe }, point, options)
    },
    [simulation, physics, latestRef],
  )
}
