import { cameraFar, cameraNear, Fn, positionView, viewZToLogarithmicDepth, viewZToOrthographicDepth } from 'three/tsl'
import { MeshStandardNodeMaterial, NodeMaterial, type Material, type Mesh } from 'three/webgpu'
import type { MeshKind, Uniforms } from '../Backend.js'
import { DEPTH_OFFSET, SHADOW_ALPHA, SHADOW_OFFSET } from '../land/shading.js'
import type { Form } from '../land/style.js'
import { fromSrgb } from './colorNodes.js'
import { landColor, landNormal, placeOf } from './landNodes.js'
import { shared, vec2Of, vec3Of, withUniforms } from './uniformNodes.js'

const nodesOf = shared((part: MeshKind, lit: boolean, bevelled: boolean, logarithmicDepth: boolean) => {
  const place = placeOf(part)
  const color = landColor(place)
  const [range, finish] = [vec2Of('alphaRange'), vec3Of('finish')]
  const sheet = {
    maskNode: color.a.greaterThanEqual(range.x).and(color.a.lessThan(range.y)),
    maskShadowNode: color.a.greaterThanEqual(SHADOW_ALPHA),
    depthNode: logarithmicDepth ? offsetDepth() : null,
  }
  return {
    colorNode: fromSrgb(color),
    ...(part !== 'slab' && sheet),
    ...(lit && { normalNode: landNormal(place, bevelled), roughnessNode: finish.x, metalnessNode: finish.y }),
  }
})

const offsetDepth = Fn(({ camera }) => {
  const toDepth = 'isOrthographicCamera' in camera! ? viewZToOrthographicDepth : viewZToLogarithmicDepth
  return toDepth(positionView.z, cameraNear, cameraFar).add(DEPTH_OFFSET)
})

export function landMaterial(part: MeshKind, uniforms: Uniforms, form: Form, logarithmicDepth: boolean): Material {
  const { lit, bevelled, fog } = form
  const material = lit ? new MeshStandardNodeMaterial() : new NodeMaterial()
  return withUniforms(Object.assign(material, { fog }, nodesOf(part, lit, bevelled, logarithmicDepth)), uniforms)
}

/** The holes are in `maskShadowNode`. A light draws all that cast its shadow with one material, so the offset is only lent. */
export function castShadows(mesh: Mesh): void {
  mesh.onBeforeShadow = (...pass) => Object.assign(pass[5], SHADOW_OFFSET)
  mesh.onAfterShadow = (...pass) => (pass[5].polygonOffset = false)
}
