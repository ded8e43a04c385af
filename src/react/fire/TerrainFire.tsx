import { particleMaterial } from '../../render/webgl/particleMaterial.js'
import type { TerrainFireProps } from '../../scene/shared.js'
import { useRendererCheck } from '../useRendererCheck.js'
import { useFire } from './useFire.js'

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
  useFire(props, particleMaterial)
  return null
}
