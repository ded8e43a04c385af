import { particleMaterial } from '../render/webgpu/particleMaterial.js'
import type { TerrainFireProps } from '../scene/shared.js'
import { useRendererCheck } from '../react/useRendererCheck.js'
import { useFire } from '../react/fire/useFire.js'

/** Lets the materials with a `burnSpeed` burn, in the terrain that it is a child of. Light them with the handle's `fire`. */
export function TerrainFire(props: TerrainFireProps): null {
  useRendererCheck('TerrainFire', 'WebGPU')
  useFire(props, particleMaterial)
  return null
}
