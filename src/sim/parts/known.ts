// The parts that this release has. Only their types are imported, so that a game's bundle holds just those that it uses.
import type { LevelCollapse } from '../collapse/LevelCollapse.js'
import type { LevelDebris } from '../debris/LevelDebris.js'
import type { LevelFire } from '../fire/LevelFire.js'
import type { LevelFluids } from '../fluids/LevelFluids.js'
import type { Discovery } from '../visits/Discovery.js'

export interface KnownParts {
  fluids: LevelFluids
  debris: LevelDebris
  fire: LevelFire
  collapse: LevelCollapse
  discovery: Discovery
}

/** In the order in which they step. Any other part comes after them. */
export const PART_NAMES: readonly string[] = [
  'fluids',
  'debris',
  'fire',
  'collapse',
  'discovery',
] satisfies (keyof KnownParts)[]
