import type { WebGLRenderer } from 'three'
import { checkRenderer, type Backend } from '../Backend.js'
import { SHADOW_OFFSET } from '../land/shading.js'
import { checkGlsl } from './checkGlsl.js'
import { castShadows, landMaterial } from './landMaterial.js'
import { polygonOffset } from './polygonOffset.js'
import { WebGLStamper } from './WebGLStamper.js'

export function webglBackend(renderer: WebGLRenderer): Backend {
  checkRenderer('DestructibleTerrain', renderer, 'WebGL')
  const shadowOffset = polygonOffset(renderer, SHADOW_OFFSET.polygonOffsetFactor, SHADOW_OFFSET.polygonOffsetUnits)
  return {
    renderer,
    landMaterial,
    castShadows: (mesh, uniforms, form) => castShadows(mesh, uniforms, form, shadowOffset),
    polygonOffset: (factor, units) => polygonOffset(renderer, factor, units),
    stamper: () => new WebGLStamper(renderer),
    checkShade: (form) => checkGlsl(renderer.getContext(), form),
  }
}
