import type { Camera, OrthographicCamera, PerspectiveCamera } from 'three'
import { finite, nonNegative, object, wholeNumber } from '../../core/arguments.js'
import type { ParticleMaterial } from '../../render/Backend.js'
import { Particles } from '../../render/effects/Particles.js'
import { MISSED_AFTER } from '../../sim/following/followBlasts.js'
import type { Level } from '../../sim/level/Level.js'
import { LONGEST_FRAME } from '../Attachment.js'
import type { TerrainScene } from '../TerrainScene.js'
import { ignite, throwDirt } from './bursts.js'
import { CameraShake } from './CameraShake.js'
import { dirtOf } from './dirt.js'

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

export type EffectsSettings = ReturnType<typeof effectsSettingsOf>

export function effectsSettingsOf(props: ExplosionEffectsProps) {
  const {
    flash = true,
    smoke = true,
    dirt = 1,
    shake = false,
    gravity = 20,
    maxParticles = 2048,
  } = object('options', props)
  return {
    flash,
    smoke,
    dirt: nonNegative('dirt', dirt),
    gravity: finite('gravity', gravity),
    maxParticles: wholeNumber('maxParticles', maxParticles, 1, 2 ** 20),
    shake: nonNegative('shake', Number(shake)),
  }
}

/** Flash, smoke, flying dirt and a shaking camera. */
export class SceneEffects {
  readonly particles: Particles
  readonly #shake = new CameraShake()
  /** When the oldest dirt was thrown that no frame has shown. */
  #unseenSince?: number

  constructor(maxParticles: number, material: ParticleMaterial) {
    this.particles = new Particles(maxParticles, material)
  }

  /** Shows what happens to the levels of a scene, or to those that are `chosen`. Returns a function that stops that. */
  watch(scene: TerrainScene, settings: EffectsSettings, chosen?: (level: Level) => boolean): () => void {
    const { particles } = this
    const stops = [
      scene.removals.subscribe((gone) => {
        if (chosen?.(gone.level) === false) return
        const now = performance.now()
        // A hidden tab has no frames, but a host's craters keep coming. Their dirt must not all fly when it is shown again.
        if (now - (this.#unseenSince ??= now) > MISSED_AFTER) {
          particles.advance(Infinity, 0)
          this.#unseenSince = now
        }
        throwDirt(particles, dirtOf(gone, gone.appearance), settings.dirt)
      }),
      scene.simulation.blasts.subscribe((blast) => {
        if (chosen && !blast.levels.some(chosen)) return
        ignite(particles, blast, settings.smoke, settings.flash)
        this.#shake.start(settings.shake * Math.min(16, 5 * blast.radius))
      }),
      scene.simulation.shifts.subscribe((offset) => particles.shift(offset)),
    ]
    return () => stops.forEach((stop) => stop())
  }

  /** Returns whether it needs another frame. `size` is that of the camera's canvas. */
  frame(
    seconds: number,
    gravity: number,
    camera: Camera | undefined,
    size: { width: number; height: number },
  ): boolean {
    this.#unseenSince = undefined
    const taken = Math.min(seconds, LONGEST_FRAME)
    const flying = this.particles.advance(taken, gravity)
    const canShake = camera !== undefined && 'setViewOffset' in camera
    return (canShake && this.#shake.advance(taken, camera as PerspectiveCamera | OrthographicCamera, size)) || flying
  }

  /** It can be used again afterwards. */
  dispose(): void {
    this.particles.dispose()
    this.#shake.stop()
  }
}
