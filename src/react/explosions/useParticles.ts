import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo } from 'react'
import type { ParticleMaterial } from '../../render/Backend.js'
import type { Particles } from '../../render/effects/Particles.js'
import { effectsSettingsOf, SceneEffects, type ExplosionEffectsProps } from '../../scene/effects/SceneEffects.js'
import { useScene } from '../useScene.js'

/** All of `<ExplosionEffects>`, for either renderer. */
export function useParticles(props: ExplosionEffectsProps, material: ParticleMaterial): Particles {
  const settings = effectsSettingsOf(props)
  const { maxParticles, gravity } = settings
  const scene = useScene()
  const effects = useMemo(() => new SceneEffects(maxParticles, material), [maxParticles, material])
  useEffect(() => () => effects.dispose(), [effects])
  useEffect(() => effects.watch(scene, settings))
  useFrame(({ camera, size }, seconds) => effects.frame(seconds, gravity, camera, size) && scene.invalidate())
  return effects.particles
}
