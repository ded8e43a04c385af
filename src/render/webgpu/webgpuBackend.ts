import type { WebGPURenderer } from 'three/webgpu'
import { checkRenderer, type Backend } from '../Backend.js'
import { castShadows, landMaterial } from './landMaterial.js'
import { NodeStamper } from './NodeStamper.js'
import { checkNode } from './shadeNodes.js'

export function webgpuBackend(given: object): Backend {
  checkRenderer('DestructibleTerrain', given, 'WebGPU')
  const renderer = given as WebGPURenderer
  return {
    renderer,
    landMaterial: (part, uniforms, form) => landMaterial(part, uniforms, form, renderer.logarithmicDepthBuffer),
    castShadows,
    polygonOffset: (factor, units) => ({ polygonOffset: true, polygonOffsetFactor: factor, polygonOffsetUnits: units }),
    stamper: () => new NodeStamper(renderer),
    checkShade: checkNode,
  }
}
