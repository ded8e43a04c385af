// The twin of webgl/stampMaterial.ts, with a graph for each kind of stamp in place of its branches.
import {
  attribute,
  distance,
  dot,
  float,
  fract,
  int,
  max,
  mix,
  round,
  screenCoordinate,
  step,
  textureSize,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { CustomBlending, DoubleSide, NodeMaterial, type Node } from 'three/webgpu'
import { BLENDS, type Blend, type Primitive } from '../stamp/Stamper.js'
import { STEPS_PER_PIXEL } from '../stamp/StampGeometry.js'
import type { StampUniforms } from '../stamp/stampUniforms.js'
import type { Vec2, Vec4 } from './colorNodes.js'
import { floatOf, mat3Of, shared, samplerOf, vec2Of, vec4Of, withUniforms } from './uniformNodes.js'

export type InkKind = 'color' | 'picture' | 'moved'

const nodesOf = shared((primitive: Primitive, ink: InkKind) => {
  const size = vec4Of('targetRect').zw
  // A target's first row is at the top, on both back ends.
  const vertexNode = vec4(cornerOf(primitive, size).div(size).mul(vec2(2, -2)).add(vec2(-1, 1)), 0, 1)
  const color = colorOf(ink)
  return { vertexNode, fragmentNode: primitive === 'bands' ? color.mul(fading()) : color }
})

export function stampMaterial(primitive: Primitive, blend: Blend, ink: InkKind, uniforms: StampUniforms): NodeMaterial {
  const state = { blending: CustomBlending, depthTest: false, depthWrite: false, side: DoubleSide, fog: false }
  return withUniforms(Object.assign(new NodeMaterial(), state, BLENDS[blend], nodesOf(primitive, ink)), uniforms)
}

const edge = () => round(attribute<'vec4'>('edge', 'vec4')).div(STEPS_PER_PIXEL)

/** In pixels of the target. */
function cornerOf(primitive: Primitive, size: Vec2): Vec2 {
  const position = attribute<'vec2'>('position', 'vec2')
  if (primitive === 'triangles') return position.div(STEPS_PER_PIXEL)
  const segment = edge()
  const end = position.x.lessThan(0).select(segment.xy, segment.zw)
  if (primitive === 'shadows') return vec2(end.x, position.y.lessThan(0).select(end.y, size.y.add(256)))
  const span = segment.zw.sub(segment.xy)
  const along = span.add(vec2(step(span.length(), 0), 0)).normalize()
  return end.add(along.mul(position.x).add(vec2(along.y.negate(), along.x).mul(position.y)).mul(vec2Of('band').x))
}

function fading() {
  const [segment, band, point] = [edge(), vec2Of('band'), screenCoordinate.xy]
  const along = segment.zw.sub(segment.xy)
  const share = dot(point.sub(segment.xy), along)
    .div(max(dot(along, along), 1e-9))
    .saturate()
  return band.x
    .sub(distance(point, segment.xy.add(along.mul(share))))
    .div(band.y)
    .saturate()
}

function colorOf(ink: InkKind): Vec4 {
  if (ink === 'color') return vec4Of('color')
  const uv = mat3Of('toPicture').mul(vec3(screenCoordinate.xy, 1)).xy
  return ink === 'moved' ? movedArt(uv) : samplerOf('picture').sample(uv)
}

function movedArt(uv: Vec2): Vec4 {
  const picture = samplerOf('picture')
  const size = vec2(textureSize(picture, int(0)) as unknown as Node<'uvec2'>)
  const at = (x: number, y: number) => picture.sample(uv.add(vec2(x, y).div(size))).level(float(0))
  const [here, around] = [at(0, 0), at(1, 0).add(at(-1, 0)).add(at(0, 1)).add(at(0, -1))]
  const spread = here.add(around.mul(0.02))
  const solid = spread.div(max(spread.a, 0.002))
  const between = fract(uv.mul(size).sub(0.5))
  const blur = floatOf('sharpens').mul(dot(between, between.oneMinus()))
  const sharp = mix(solid, around.div(max(around.a, 0.002)), blur.mul(here.a).negate()).saturate()
  const beyond = uv.sub(0.5).abs().add(vec2(2).div(size))
  return sharp.mul(step(max(beyond.x, beyond.y), 0.5))
}
