import { useFrame } from '@react-three/fiber'
import { useCallback } from 'react'
import { object } from '../core/arguments.js'
import { explode } from './explode.js'
import type { Explode, ExplosionOptions } from './explosion.js'
import { useSimulation } from './Simulation.js'
import { useStage } from './Stage.js'
import { useLatest } from './useLatest.js'

/**
 * Returns a stable `explode(point, overrides?)` that digs a crater in every terrain it reaches and throws bodies.
 * It works from any component in the canvas, and is safe to call anywhere.
 */
export function useExplosion(defaults: ExplosionOptions = {}): Explode {
  const stage = useStage()
  const simulation = useSimulation()
  const latestRef = useLatest(defaults)
  // Terrains do this too. It is here for a blast in a canvas that has none.
  useFrame(() => stage.settle())

  return useCallback(
    (point, overrides = {}) => {
      const given: ExplosionOptions = Object.fromEntries(
        Object.entries(object('overrides', overrides)).filter(([, value]) => value !== undefined),
      )
      return explode(stage, simulation, point, {
        ...latestRef.current,
        ...('radius' in given && { shape: undefined }),
        onHit: (hit) => latestRef.current.onHit?.(hit),
        onSettled: (hits) => latestRef.current.onSettled?.(hits),
        ...given,
      })
    },
    [stage, simulation, latestRef],
  )
}
