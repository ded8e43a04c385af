// The twin of webgl/fluidMaterial.ts.
import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  clamp,
  dot,
  exp,
  float,
  floor,
  fract,
  max,
  mix,
  modelViewMatrix,
  normalGeometry,
  positionGeometry,
  positionLocal,
  smoothstep,
  sqrt,
  step,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { MeshStandardNodeMaterial, NodeMaterial, type Material } from 'three/webgpu'
import type { Uniforms } from '../Backend.js'
import { RANGE } from '../fluids/FluidField.js'
import type { Form } from '../land/style.js'
import { fromSrgb, pixelSize, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { floatOf, shared, samplerOf, vec4Of, withUniforms } from './uniformNodes.js'

const nodesOf = shared((part: 'face' | 'walls', lit: boolean) => {
  const color = fluidColor(part)
  const [{ rgb, a: alpha }, glow] = [fromSrgb(color), floatOf('glowing')]
  return {
    ...lifted(),
    colorNode: vec4(lit ? rgb.mul(glow.oneMinus()) : rgb, alpha),
    maskNode: color.a.greaterThanEqual(0.002),
    ...(lit && { roughnessNode: mix(0.35, 1, max(floatOf('grainy'), glow)), emissiveNode: rgb.mul(glow) }),
  }
})

export function fluidMaterial(part: 'face' | 'walls', uniforms: Uniforms, { lit, fog }: Form): Material {
  const material = lit ? new MeshStandardNodeMaterial() : new NodeMaterial()
  return withUniforms(Object.assign(material, { fog }, nodesOf(part, lit)), uniforms)
}

/** A flat face lies in the land's plane on the screen, but is as near as the colliders' front, and so covers what swims. */
function lifted() {
  const sink = vec3(0, 0, floatOf('lift'))
  const front = modelViewMatrix.mul(vec4(positionGeometry, 1))
  const [tested, drawn] = [front, modelViewMatrix.mul(vec4(positionGeometry.sub(sink), 1))].map((point) =>
    cameraProjectionMatrix.mul(point),
  )
  const inView = step(cameraNear, front.z.negate()).mul(step(front.z.negate(), cameraFar))
  const depth = mix(drawn.z, tested.z.div(max(tested.w, 1e-9)).mul(drawn.w), inView.mul(step(1e-9, sink.z)))
  return { positionNode: positionLocal.sub(sink), vertexNode: vec4(drawn.xy, depth, drawn.w) }
}

function fluidColor(part: 'face' | 'walls'): Vec4 {
  const [mapPoint, cellSize, tint, maskRect] = [
    varying(positionGeometry.xy),
    floatOf('cellSize'),
    vec4Of('tint'),
    vec4Of('maskRect'),
  ] as const
  const stored = smoothField(mapPoint, cellSize)
  const [inside, churn, pixel] = [
    stored.r
      .sub(0.5)
      .mul(2 * RANGE)
      .mul(cellSize),
    stored.b,
    pixelSize(mapPoint),
  ]
  const air = smoothstep(0.7, 1, samplerOf('mask').sample(mapPoint.sub(maskRect.xy).div(maskRect.zw)).r).oneMinus()
  const [cover, rim, deep] =
    part === 'walls'
      ? [air, max(0, varying(normalGeometry.y.negate())).mul(0.3), float(0)]
      : [
          air.mul(
            inside
              .div(clamp(pixel, 0.02, cellSize))
              .add(0.5)
              .saturate(),
          ),
          smoothstep(pixel.mul(-0.5).add(1.4), pixel.mul(0.5).add(2.2), inside).oneMinus(),
          exp(stored.g.mul(-2.4)).oneMinus(),
        ]
  return mix(
    liquid(tint, max(rim.mul(0.8), churn.mul(0.3)), deep),
    grains(tint, mapPoint, churn),
    floatOf('grainy'),
  ).mul(cover)
}

/** A quadratic B-spline in four reads. It rounds the cells off, and leaves a straight surface where it is. */
function smoothField(mapPoint: Vec2, cellSize: Float): Vec4 {
  const [field, rect] = [samplerOf('field'), vec4Of('fieldRect')]
  const size = rect.zw.div(cellSize)
  const point = mapPoint.sub(rect.xy).div(cellSize)
  const [part, middle] = [fract(point), floor(point).add(0.5)]
  const share = part.mul(0.5).add(0.25)
  const low = middle.sub(part.oneMinus().pow2().mul(0.5).div(share.oneMinus())).div(size)
  const high = middle.add(part.pow2().mul(0.5).div(share)).div(size)
  const row = (y: Float) => mix(field.sample(vec2(low.x, y)), field.sample(vec2(high.x, y)), share.x)
  return mix(row(low.y), row(high.y), share.y)
}

function liquid(tint: Vec4, light: Float, deep: Float): Vec4 {
  const root = tint.rgb.sqrt()
  const color = mix(mix(tint.rgb, root, 0.2), tint.rgb.pow2().mul(0.72), deep)
  const alpha = mix(tint.a, sqrt(tint.a), max(deep, light.mul(1.25)))
  return vec4(mix(color, root.sqrt().mul(0.65).add(0.35), light), 1).mul(alpha)
}

function grains(tint: Vec4, mapPoint: Vec2, churn: Float): Vec4 {
  const speck = floor(mapPoint.div(1.5))
    .mod(97)
    .add(floatOf('shimmer').mul(step(0.3, churn)))
  const luck = fract(dot(speck, speck.yx.mul(vec2(0.137, 0.291)).add(vec2(0.754, 0.569))))
  return vec4(tint.rgb.mul(luck.sub(0.5).mul(0.4).mul(churn).add(1)), 1).mul(tint.a)
}
