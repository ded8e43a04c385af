import { particleMaterial } from '../render/webgpu/particleMaterial.js'
import { sceneCollapse } from '../scene/collapse/sceneCollapse.js'
import { checkCollapseOptions, type CollapseOptions } from '../sim/collapse/options.js'
import { useAttachment } from '../react/terrain/useAttachment.js'
import { useRendererCheck } from '../react/useRendererCheck.js'

/** Lets the materials with a `maxLoad` give way, in the terrain that it is a child of. That needs `islands="detach"`. */
export function TerrainCollapse(props: CollapseOptions): null {
  useRendererCheck('TerrainCollapse', 'WebGPU')
  useAttachment('TerrainCollapse', (owner) => sceneCollapse(owner, particleMaterial), checkCollapseOptions(props))
  return null
}
