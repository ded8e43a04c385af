import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo, useRef, useState } from 'react'
import { finite, nonNegative, wholeNumber } from '../../core/arguments.js'
import type { ParticleMaterial } from '../../render/Backend.js'
import { Particles } from '../../render/effects/Particles.js'
import { ignite, throwDirt } from '../../scene/effects/bursts.js'
import { CameraShake } from '../../scene/effects/CameraShake.js'
import { dirtOf } from '../../scene/effects/dirt.js'
import { MISSED_AFTER } from '../../sim/following/followBlasts.js'
import { useScene } from '../useScene.js'

export interface ExplosionEffectsProps {
  /** A flash and sparks at each `explode`. @default true */
  flash?: boolean
  /** A fireball that turns to smoke at each `explode`. @default true */
  smoke?: boolean
  /** Scales how much dirt each carve throws. 0 is none. @default 1 */
  dirt?: number
  /** Scales the camera shake; `true` is 1. It stays off for users who prefer reduced motion. @default false */
  shake?: boolean | number
  /** How fast dirt falls, in world units a second squared. @default 20 */
  gravity?: number
  /** The size of the particle pool. @default 2048 */
  maxParticles?: number
}

/** After an idle spell, the first frame's delta is that whole spell. */
const LONGEST_FRAME = 1 / 15

/** All of `<ExplosionEffects>`, for either renderer. */
export function useParticles(
  { flash = true, smoke = true, dirt = 1, shake = false, gravity = 20, maxParticles = 2048 }: ExplosionEffectsProps,
  material: ParticleMaterial,
): Particles {
  nonNegative('dirt', dirt)
  finite('gravity', gravity)
  wholeNumber('maxParticles', maxParticles, 1, 2 ** 20)
  const strength = nonNegative('shake', Number(shake))
  const scene = useScene()
  const particles = useMemo(() => new Particles(maxParticles, material), [maxParticles, material])
  const [cameraShake] = useState(() => new CameraShake())
  /** When the oldest dirt was thrown that no frame has shown. */
  const unseenSince = useRef<number>(null)

  useEffect(() => () => particles.dispose(), [particles])
  useEffect(() => () => cameraShake.stop(), [cameraShake])
  useEffect(
    () =>
      scene.removals.subscribe((gone) => {
        const now = performance.now()
        // A hidden tab has no frames, but a host's craters keep coming. Their dirt must not all fly when it is shown again.
        if (now - (unseenSince.current ??= now) > MISSED_AFTER) {
          particles.advance(Infinity, 0)
          unseenSince.current = now
        }
        throwDirt(particles, dirtOf(gone, gone.appearance), dirt)
      }),
    [scene, particles, dirt],
  )
  useEffect(
    () =>
      scene.simulation.blasts.subscribe((blast) => {
        ignite(particles, blast, smoke, flash)
        cameraShake.start(strength * Math.min(16, 5 * blast.radius))
      }),
    [scene, particles, cameraShake, flash, smoke, strength],
  )
  useEffect(() => scene.simulation.shifts.subscribe((offset) => particles.shift(offset)), [scene, particles])
  useFrame(({ camera, size }, delta) => {
    unseenSince.current = null
    const seconds = Math.min(delta, LONGEST_FRAME)
    const flying = particles.advance(seconds, gravity)
    if (cameraShake.advance(seconds, camera, size) || flying) scene.invalidate()
  })

  return particles
}
