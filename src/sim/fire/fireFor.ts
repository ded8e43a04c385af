import type { Level } from '../level/Level.js'
import { LevelFire } from './LevelFire.js'
import type { FireOptions } from './options.js'

/** The part, for `level.parts.add`. It finds the level's fluids whenever that has any. */
export function fireFor(level: Level, options: Required<FireOptions>): LevelFire {
  return new LevelFire(level, () => level.parts.get('fluids')?.fluids.model, options)
}
