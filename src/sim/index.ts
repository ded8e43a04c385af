export type { DebrisOptions } from './level/options.js'
export { TerrainWorld } from './world/TerrainWorld.js'
export type {
  WorldDebris,
  WorldExplosionHit,
  WorldExplosionOptions,
  WorldImpact,
  WorldProjectileOptions,
  WorldTerrainHandle,
  WorldTerrainOptions,
} from './world/types.js'
