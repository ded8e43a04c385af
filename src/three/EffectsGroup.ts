import { Group } from 'three'
import { invalid, nonNegative } from '../core/arguments.js'
import type { ParticleMaterial } from '../render/Backend.js'
import { effectsSettingsOf, SceneEffects, type ExplosionEffectsProps } from '../scene/effects/SceneEffects.js'
import type { TerrainScene } from '../scene/TerrainScene.js'
import type { Level } from '../sim/level/Level.js'
import type { PlainTerrain } from './PlainTerrain.js'
import { TerrainGroup } from './TerrainGroup.js'

/** All of an `EffectsObject`, for either renderer. */
export abstract class EffectsGroup extends Group {
  readonly #settings
  readonly #effects: SceneEffects
  /** Each has a function that stops the watching. The terrains of one game share a scene, whose blasts must show once. */
  readonly #lands = new Map<PlainTerrain, () => void>()
  readonly #scenes = new Map<TerrainScene, () => void>()

  /** @internal */
  constructor(options: ExplosionEffectsProps, material: ParticleMaterial) {
    super()
    this.#settings = effectsSettingsOf(options)
    this.#effects = new SceneEffects(this.#settings.maxParticles, material)
    this.#effects.particles.mesh.layers = this.layers
    this.add(this.#effects.particles.mesh)
  }

  /** Shows the blasts and carves of a terrain, until that is disposed. Returns a function that stops it sooner. */
  watch(land: TerrainGroup<never, never>): () => void {
    if (!(land instanceof TerrainGroup)) throw invalid('land', 'a TerrainObject', land)
    const { plain } = land
    const { scene } = plain.owner
    const stop = () => this.#forget(plain)
    if (plain.isDisposed || this.#lands.has(plain)) return stop
    this.#lands.set(plain, plain.ends.subscribe(stop))
    if (!this.#scenes.has(scene)) this.#scenes.set(scene, this.#effects.watch(scene, this.#settings, this.#isWatched))
    return stop
  }

  /** Call it in each frame. The camera that shakes is the one that a watched terrain was last updated with. */
  update(seconds: number): void {
    const [land] = this.#lands.keys()
    const canvas = land?.owner.backend?.renderer.domElement as HTMLCanvasElement | undefined
    const size = { width: canvas?.width ?? 1, height: canvas?.height ?? 1 }
    this.#effects.frame(nonNegative('seconds', seconds), this.#settings.gravity, land?.camera, size)
  }

  /** Takes it out of its scene, and frees what it made. */
  override dispose(): void {
    for (const land of this.#lands.keys()) this.#forget(land)
    this.#effects.dispose()
    this.removeFromParent()
    // Older releases of three have none.
    super.dispose?.()
  }

  readonly #isWatched = (level: Level) => [...this.#lands.keys()].some(({ owner }) => owner.level === level)

  #forget(land: PlainTerrain): void {
    const { scene } = land.owner
    this.#lands.get(land)?.()
    this.#lands.delete(land)
    if ([...this.#lands.keys()].some(({ owner }) => owner.scene === scene)) return
    this.#scenes.get(scene)?.()
    this.#scenes.delete(scene)
  }
}
