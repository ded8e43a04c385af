import type { ParticleMaterial } from '../../render/Backend.js'
import { sceneCollapse } from '../../scene/collapse/sceneCollapse.js'
import { checkCollapseOptions, type CollapseOptions } from '../../sim/collapse/options.js'
import { useAttachment } from '../terrain/useAttachment.js'

/** All of `<TerrainCollapse>`, for either renderer. */
export function useCollapse(props: CollapseOptions, material: ParticleMaterial): void {
  useAttachment('TerrainCollapse', (owner) => sceneCollapse(owner, material), checkCollapseOptions(props))
}
