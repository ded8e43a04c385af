import type { ReactElement } from 'react'
import { particleMaterial } from '../../render/webgl/particleMaterial.js'
import type { ExplosionEffectsProps } from '../../scene/effects/SceneEffects.js'
import { useRendererCheck } from '../useRendererCheck.js'
import { useParticles } from './useParticles.js'

/**
 * Flash, smoke and flying dirt for every blast in the canvas. It does nothing while nothing flies.
 *
 * @example
 * <ExplosionEffects shake dirt={2} />
 */
export function ExplosionEffects(props: ExplosionEffectsProps): ReactElement {
  useRendererCheck('ExplosionEffects', 'WebGL')
  return <primitive object={useParticles(props, particleMaterial).mesh} />
}
