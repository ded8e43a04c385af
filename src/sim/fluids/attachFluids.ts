import { oneOf } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import type { Fluids } from '../../core/fluids/Fluids.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Level } from '../level/Level.js'
import { LevelFluids } from './LevelFluids.js'

export function checkBuoyancy(value: boolean = true): boolean {
  return oneOf('buoyancy', value, [true, false])
}

export function checkFluidsOf(terrain: Terrain, fluids: Fluids): Fluids {
  if (fluids.model.land === terrain.model) return fluids
  throw new TerrainError('invalid-argument', 'These fluids were made for another Terrain than the one that is shown.')
}

/** Lets a level step these fluids, and puts into them any that a restore has left waiting. */
export function attachFluids(level: Level, fluids: Fluids): LevelFluids {
  const attached = new LevelFluids(checkFluidsOf(level.terrain, fluids), {
    map: () => ({ space: level.space(), z: level.locate().z, depth: level.settings.depth }),
    bounds: () => level.bounds,
    isDebris: level.debris.bodies.isDebris,
  })
  if (level.waitingFluids) fluids.restore(level.waitingFluids)
  level.waitingFluids = null
  return (level.fluids = attached)
}
