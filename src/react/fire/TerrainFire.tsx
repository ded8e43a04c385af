import { particleMaterial } from '../../render/webgl/particleMaterial.js'
import { fireSettingsOf, type TerrainFireProps } from '../../scene/fire/options.js'
import { sceneFire } from '../../scene/fire/sceneFire.js'
import { useAttachment } from '../terrain/useAttachment.js'
import { useRendererCheck } from '../useRendererCheck.js'

/**
 * Lets the materials with a `burnSpeed` burn, in the terrain that it is a child of. Light them with the handle's `fire`.
 *
 * @example
 * <DestructibleTerrain src={fort} onReady={(land) => land.fire?.ignite(circle([0, 0], 0.2))}>
 *   <TerrainFire />
 * </DestructibleTerrain>
 */
export function TerrainFire(props: TerrainFireProps): null {
  useRendererCheck('TerrainFire', 'WebGL')
  useAttachment('TerrainFire', (owner) => sceneFire(owner, particleMaterial), fireSettingsOf(props))
  return null
}
