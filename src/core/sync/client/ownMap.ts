import { TerrainError } from '../../errors.js'
import type { State } from '../../state/state.js'
import { checkTerrain, type Terrain } from '../../Terrain.js'
import type { MessageOf } from '../messages.js'
import { fingerprintAt } from '../probe.js'

/** A host's state of an endless map, on the untouched land that `make` gives. It throws unless that is the host's own. */
export function onOwnMap(sent: State, { probe, fingerprint }: MessageOf<'state'>, make?: () => Terrain): State {
  const mismatch = (message: string, options?: ErrorOptions) => new TerrainError('geometry-mismatch', message, options)
  if (!make) throw mismatch("The host's map is endless. Pass makeTerrain, which must make it as the host does.")
  let state, own
  try {
    state = checkTerrain('What makeTerrain returns', make()).model.adopt(sent)
    own = fingerprintAt(state.land, probe)
  } catch (cause) {
    throw mismatch(`makeTerrain did not give the host's map. ${cause instanceof Error ? cause.message : ''}`, { cause })
  }
  if (own === fingerprint) return state
  throw mismatch(
    "makeTerrain gives other land than the host's. Use the same functions and seeds on both, and keep to exact arithmetic.",
  )
}
