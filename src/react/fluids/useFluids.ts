import type { FluidMaterial } from '../../render/Backend.js'
import { fluidsSettingsOf, type TerrainFluidsProps } from '../../scene/fluids/options.js'
import { SceneFluids } from '../../scene/fluids/SceneFluids.js'
import { useAttachment } from '../terrain/useAttachment.js'

/** All of `<TerrainFluids>`, for either renderer. */
export function useFluids(props: TerrainFluidsProps, material: FluidMaterial): void {
  useAttachment('TerrainFluids', (owner) => new SceneFluids(owner, material), fluidsSettingsOf(props))
}
