export { ExplosionEffects } from './react/explosions/ExplosionEffects.js'
export { TerrainFluids } from './react/fluids/TerrainFluids.js'
export * from './react/index.js'
export { DestructibleTerrain } from './react/terrain/DestructibleTerrain.js'
