export * from '../react/index.js'
export { DestructibleTerrain } from './DestructibleTerrain.js'
export { ExplosionEffects } from './ExplosionEffects.js'
export { TerrainFluids } from './TerrainFluids.js'
