export { TerrainWorld } from './world/TerrainWorld.js'
