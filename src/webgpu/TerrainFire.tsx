import { particleMaterial } from '../render/webgpu/particleMaterial.js'
import { fireSettingsOf, type TerrainFireProps } from '../scene/fire/options.js'
import { sceneFire } from '../scene/fire/sceneFire.js'
import { useAttachment } from '../react/terrain/useAttachment.js'
import { useRendererCheck } from '../react/useRendererCheck.js'

/** Lets the materials with a `burnSpeed` burn, in the terrain that it is a child of. Light them with the handle's `fire`. */
export function TerrainFire(props: TerrainFireProps): null {
  useRendererCheck('TerrainFire', 'WebGPU')
  useAttachment('TerrainFire', (owner) => sceneFire(owner, particleMaterial), fireSettingsOf(props))
  return null
}
