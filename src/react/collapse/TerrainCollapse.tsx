import { particleMaterial } from '../../render/webgl/particleMaterial.js'
import { sceneCollapse } from '../../scene/collapse/sceneCollapse.js'
import { checkCollapseOptions, type CollapseOptions } from '../../sim/collapse/options.js'
import { useAttachment } from '../terrain/useAttachment.js'
import { useRendererCheck } from '../useRendererCheck.js'

/**
 * Lets the materials with a `maxLoad` give way, in the terrain that it is a child of. That needs `islands="detach"`.
 *
 * @example
 * <DestructibleTerrain src="/bridge.png" islands="detach" materials={{ soil: { maxLoad: 600 } }}>
 *   <TerrainCollapse />
 * </DestructibleTerrain>
 */
export function TerrainCollapse(props: CollapseOptions): null {
  useRendererCheck('TerrainCollapse', 'WebGL')
  useAttachment('TerrainCollapse', (owner) => sceneCollapse(owner, particleMaterial), checkCollapseOptions(props))
  return null
}
