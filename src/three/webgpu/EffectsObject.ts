import { particleMaterial } from '../../render/webgpu/particleMaterial.js'
import type { ExplosionEffectsProps } from '../../scene/effects/SceneEffects.js'
import { EffectsGroup } from '../EffectsGroup.js'

/**
 * Flash, smoke and flying dirt for the terrains that it watches. It does nothing while nothing flies.
 *
 * @example
 * const effects = new EffectsObject({ shake: true })
 * scene.add(effects)
 * effects.watch(land)
 */
export class EffectsObject extends EffectsGroup {
  constructor(options: ExplosionEffectsProps = {}) {
    super(options, particleMaterial)
  }
}
