import { fluidMaterial } from '../../render/webgl/fluidMaterial.js'
import type { TerrainFluidsProps } from '../../scene/fluids/options.js'
import { useRendererCheck } from '../useRendererCheck.js'
import { useFluids } from './useFluids.js'

/**
 * Gives the terrain that it is a child of liquids and sand, and draws them. Pour them with the handle's `fluids`.
 *
 * @example
 * <DestructibleTerrain src="/level.png" onReady={(land) => land.fluids?.pour(box([0, 0], 8, 3))}>
 *   <TerrainFluids />
 * </DestructibleTerrain>
 */
export function TerrainFluids(props: TerrainFluidsProps): null {
  useRendererCheck('TerrainFluids', 'WebGL')
  useFluids(props, fluidMaterial)
  return null
}
