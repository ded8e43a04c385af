import type { ReactElement } from 'react'
import { particleMaterial } from '../render/webgpu/particleMaterial.js'
import { useRendererCheck } from '../react/useRendererCheck.js'
import { useParticles } from '../react/explosions/useParticles.js'
import type { ExplosionEffectsProps } from '../scene/effects/SceneEffects.js'

/** Flash, smoke and flying dirt for every blast in the canvas. It does nothing while nothing flies. */
export function ExplosionEffects(props: ExplosionEffectsProps): ReactElement {
  useRendererCheck('ExplosionEffects', 'WebGPU')
  return <primitive object={useParticles(props, particleMaterial).mesh} />
}
