import { particleMaterial } from '../render/webgpu/particleMaterial.js'
import type { CollapseOptions } from '../scene/shared.js'
import { useRendererCheck } from '../react/useRendererCheck.js'
import { useCollapse } from '../react/collapse/useCollapse.js'

/** Lets the materials with a `maxLoad` give way, in the terrain that it is a child of. That needs `islands="detach"`. */
export function TerrainCollapse(props: CollapseOptions): null {
  useRendererCheck('TerrainCollapse', 'WebGPU')
  useCollapse(props, particleMaterial)
  return null
}
