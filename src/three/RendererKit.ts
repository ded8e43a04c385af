import type { Backend, FluidMaterial, ParticleMaterial } from '../render/Backend.js'

/** All that differs between `/three` and `/three/webgpu`. */
export interface RendererKit {
  /** Throws for a renderer of the other kind. */
  backendOf(renderer: object): Backend
  fluidMaterial: FluidMaterial
  particleMaterial: ParticleMaterial
}
