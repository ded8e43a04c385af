export { EffectsObject } from './EffectsObject.js'
export * from '../shared.js'
export { TerrainObject } from './TerrainObject.js'
export type { LandNodes, NodeShade, SurfaceNodes } from '../../render/webgpu/shadeNodes.js'
