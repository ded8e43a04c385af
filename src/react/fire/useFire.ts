import type { ParticleMaterial } from '../../render/Backend.js'
import { fireSettingsOf, type TerrainFireProps } from '../../scene/fire/options.js'
import { sceneFire } from '../../scene/fire/sceneFire.js'
import { useAttachment } from '../terrain/useAttachment.js'

/** All of `<TerrainFire>`, for either renderer. */
export function useFire(props: TerrainFireProps, material: ParticleMaterial): void {
  useAttachment('TerrainFire', (owner) => sceneFire(owner, material), fireSettingsOf(props))
}
