export { EffectsObject } from './EffectsObject.js'
export * from './shared.js'
export { TerrainObject } from './TerrainObject.js'
