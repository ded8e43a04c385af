import { particleMaterial } from '../../render/webgl/particleMaterial.js'
import type { CollapseOptions } from '../../scene/shared.js'
import { useRendererCheck } from '../useRendererCheck.js'
import { useCollapse } from './useCollapse.js'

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
  useCollapse(props, particleMaterial)
  return null
}
