import { fluidMaterial } from '../render/webgpu/fluidMaterial.js'
import { useRendererCheck } from '../react/useRendererCheck.js'
import { useFluids } from '../react/fluids/useFluids.js'
import type { TerrainFluidsProps } from '../scene/fluids/options.js'

/** Gives the terrain that it is a child of liquids and sand, and draws them. Pour them with the handle's `fluids`. */
export function TerrainFluids(props: TerrainFluidsProps): null {
  useRendererCheck('TerrainFluids', 'WebGPU')
  useFluids(props, fluidMaterial)
  return null
}
