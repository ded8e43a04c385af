import { invalid, object } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { Fluids } from '../../core/fluids/Fluids.js'
import { checkFluidsOptions, type FluidRules, type FluidsOptions } from '../../core/fluids/options.js'
import { checkBuoyancy } from '../../sim/fluids/LevelFluids.js'
import { listener } from '../../sim/level/options.js'

export interface TerrainFluidsProps extends FluidsOptions {
  /** Fluids that you own, in place of the options. They must be those of the `Terrain` in `src`. */
  fluids?: Fluids
  /** Whether bodies float and are slowed, and characters swim. @default true */
  buoyancy?: boolean
}

export interface FluidsSettings extends Pick<FluidsOptions, 'onReact'> {
  /** What was asked for: the user's fluids, or options. */
  source: Fluids | FluidRules
  buoyancy: boolean
}

export function fluidsSettingsOf(props: TerrainFluidsProps): FluidsSettings {
  const { fluids, buoyancy, onReact, ...options } = object('fluids', props)
  return {
    source: fluids === undefined ? checkFluidsOptions(options) : checkOwned(fluids, options),
    buoyancy: checkBuoyancy(buoyancy),
    onReact: listener<FluidsOptions['onReact']>('onReact')(onReact),
  }
}

function checkOwned(fluids: Fluids, options: FluidsOptions): Fluids {
  if (!(fluids instanceof Fluids)) throw invalid('fluids', 'what new Fluids(terrain) made', fluids)
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? []
  if (name)
    throw new TerrainError('invalid-argument', `${name} cannot be set with fluids. Pass it when you make those.`)
  return fluids
}
