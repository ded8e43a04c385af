import { cameraFar, cameraNear, Fn, positionView, viewZToLogarithmicDepth, viewZToOrthographicDepth } from 'three/tsl'
import { MeshStandardNodeMaterial, NodeMaterial, type Material, type Mesh } from 'three/webgpu'
import { memoize } from '../../core/memoize.js'
import type { MeshKind, Uniforms } from '../Backend.js'
import { DEPTH_OFFSET, SHADOW_ALPHA, SHADOW_OFFSET } from '../land/shading.js'
import type { Form } from '../land/style.js'
import { fromSrgb } from './colorNodes.js'
import { landNormal, landShading } from './landNodes.js'
import { placeOf } from './placeNodes.js'
import type { NodeShade } from './shadeNodes.js'
import { shared, vec2Of, withUniforms } from './uniformNodes.js'

/** The graphs for one function of the user's go when that does. */
const nodesFor = memoize((shade: NodeShade['node']) =>
  shared((...key: [MeshKind, boolean, boolean, boolean, boolean, boolean]) =>
    nodesOf(shade === NO_SHADE ? undefined : shade, ...key),
  ),
)
const NO_SHADE = () => ({})

function nodesOf(
  shade: NodeShade['node'] | undefined,
  part: MeshKind,
  lit: boolean,
  bevelled: boolean,
  hasLooks: boolean,
  hasMarks: boolean,
  logarithmicDepth: boolean,
) {
  const place = placeOf(part)
  const { color, glow, finish } = landShading(place, hasLooks, hasMarks, shade)
  const range = vec2Of('alphaRange')
  const sheet = {
    maskNode: color.a.greaterThanEqual(range.x).and(color.a.lessThan(range.y)),
    maskShadowNode: color.a.greaterThanEqual(SHADOW_ALPHA),
    depthNode: logarithmicDepth ? offsetDepth() : null,
  }
  return {
    colorNode: fromSrgb(color),
    ...(part !== 'slab' && sheet),
    ...(lit && { normalNode: landNormal(place, bevelled), roughnessNode: finish.x, metalnessNode: finish.y }),
    ...((hasLooks || hasMarks) && { emissiveNode: glow.div(color.a.max(1e-6)) }),
  }
}

const offsetDepth = Fn(({ camera }) => {
  const toDepth = 'isOrthographicCamera' in camera! ? viewZToOrthographicDepth : viewZToLogarithmicDepth
  return toDepth(positionView.z, cameraNear, cameraFar).add(DEPTH_OFFSET)
})

export function landMaterial(part: MeshKind, uniforms: Uniforms, form: Form, logarithmicDepth: boolean): Material {
  const { lit, bevelled, fog, looks, marked, shade } = form
  const nodes = nodesFor((shade?.node ?? NO_SHADE) as NodeShade['node'])(
    part,
    lit,
    bevelled,
    looks !== null,
    marked,
    logarithmicDepth,
  )
  const material = lit ? new MeshStandardNodeMaterial() : new NodeMaterial()
  return withUniforms(Object.assign(material, { fog }, nodes), uniforms)
}

/** The holes are in `maskShadowNode`. A light draws all that cast its shadow with one material, so the offset is only lent. */
export function castShadows(mesh: Mesh): void {
  mesh.onBeforeShadow = (...pass) => Object.assign(pass[5], SHADOW_OFFSET)
  mesh.onAfterShadow = (...pass) => (pass[5].polygonOffset = false)
}
