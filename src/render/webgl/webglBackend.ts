import type { WebGLRenderer } from 'three'
import { checkRenderer, type Backend } from '../Backend.js'
import { castShadows, landMaterial } from './landMaterial.js'
import { WebGLStamper } from './WebGLStamper.js'

export function webglBackend(renderer: WebGLRenderer): Backend {
  checkRenderer('DestructibleTerrain', renderer, 'WebGL')
  return { renderer, landMaterial, castShadows, stamper: () => new WebGLStamper(renderer) }
}
