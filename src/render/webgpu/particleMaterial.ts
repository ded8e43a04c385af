// The twin of webgl/particleMaterial.ts.
import {
  atan,
  attribute,
  cameraProjectionMatrix,
  cameraViewMatrix,
  cos,
  dot,
  fract,
  fwidth,
  max,
  mix,
  positionGeometry,
  sin,
  smoothstep,
  step,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { NodeMaterial, type Material } from 'three/webgpu'
import type { Uniforms } from '../Backend.js'
import { PARTICLE_KINDS } from '../effects/Particles.js'
import { is, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { floatOf, shared, withUniforms } from './uniformNodes.js'

const nodesOf = shared(() => {
  const [start, flight, look] = ['start', 'flight', 'look'].map((name) => attribute<'vec4'>(name, 'vec4'))
  const seconds = floatOf('time').sub(start.w)
  const age = seconds.div(flight.w)
  const luck = fract(sin(dot(flight.xyz, vec3(12.9, 78.2, 37.7))).mul(437.5))
  const [, isSmoke, isFlash, , isFlame, isWisp] = PARTICLE_KINDS.map((kind) => is(look.w, PARTICLE_KINDS, kind))

  const fast = max(age.oneMinus(), 0).pow3().oneMinus()
  const straight = flight.xy.mul(seconds)
  const thrown = vec3(
    straight.sub(vec2(0, floatOf('gravity').mul(seconds.pow2()).mul(0.5))),
    age.pow3().pow2().oneMinus(),
  )
  const rise = vec2(0, flight.z.mul(1.6).mul(age.pow2()))
  const smoke = vec3(
    flight.xy.mul(flight.w).mul(fast).div(3).add(rise),
    fast.mul(0.75).add(0.45).mul(age.pow3().oneMinus()),
  )
  const sway = sin(luck.mul(40).add(age.mul(6)))
    .mul(age)
    .mul(flight.z)
    .mul(0.4)
  const rising = vec3(
    straight.mul(age.mul(0.6).add(0.6)).add(vec2(sway, 0)),
    mix(age.add(0.5), age.mul(4).add(0.4).min(1).mul(age.pow2().oneMinus()), isFlame),
  )
  const bursting = mix(mix(thrown, smoke, isSmoke), vec3(straight, fast.mul(0.6).add(0.55)), isFlash)
  const pathAndSize = mix(bursting, rising, isFlame.add(isWisp))

  const spin = luck.mul(seconds.mul(mix(12, 1.5, isWisp)).add(6.28))
  const turn = mix(spin, sin(luck.mul(30).add(age.mul(5))).mul(0.25), isFlame)
  const turned = vec2(cos(turn), sin(turn))
    .mul(positionGeometry.x)
    .add(vec2(sin(turn).negate(), cos(turn)).mul(positionGeometry.y.mul(mix(1, 1.5, isFlame))))
  // One that is not in flight has no size.
  const offset = turned.mul(flight.z).mul(pathAndSize.z).mul(step(0, age)).mul(step(age, 1))
  const centre = cameraViewMatrix.mul(vec4(start.xy.add(pathAndSize.xy), start.z, 1))
  return {
    vertexNode: cameraProjectionMatrix.mul(centre.add(vec4(offset, 0, 0))),
    fragmentNode: colorOf(varying(look), varying(age), varying(luck)),
  }
})

export function particleMaterial(uniforms: Uniforms): Material {
  return withUniforms(Object.assign(new NodeMaterial(), { fog: false }, nodesOf()), uniforms)
}

function colorOf(ink: Vec4, age: Float, luck: Float): Vec4 {
  const [isDirt, isSmoke, isFlash, , isFlame, isWisp] = PARTICLE_KINDS.map((kind) => is(ink.w, PARTICLE_KINDS, kind))
  const corner = varying(positionGeometry.xy)
  const [angle, radius] = [atan(corner.y, corner.x), corner.length()]
  const lumps = sin(angle.mul(3).add(luck.mul(20))).mul(sin(angle.mul(2).add(luck.mul(7))))
  const reach = radius.div(lumps.mul(0.14).add(0.86))
  const cover = reach
    .oneMinus()
    .div(max(fwidth(reach), 1e-4))
    .saturate()

  const solid = vec4(ink.rgb.mul(step(0.68, reach).mul(isDirt).mul(0.3).oneMinus()), cover)
  const fire = mix(vec3(1, 0.85, 0.3), vec3(0.95, 0.38, 0.12), smoothstep(0, 0.16, age))
  const smoke = vec4(
    mix(fire, ink.rgb, smoothstep(0.1, luck.mul(0.12).add(0.26), age)),
    cover.mul(0.9).mul(smoothstep(0.35, 1, age).oneMinus()),
  )
  const flash = vec4(
    mix(vec3(1), ink.rgb, smoothstep(0.2, 0.8, radius)),
    smoothstep(0.35, 1, radius).oneMinus().mul(age.pow2().oneMinus()),
  )
  const wisp = vec4(ink.rgb, smoothstep(0.3, 1, reach).oneMinus().mul(age.mul(5).min(1)).mul(age.oneMinus()).mul(0.5))
  const burst = mix(mix(solid, smoke, isSmoke), flash, isFlash)
  const { rgb, a: alpha } = mix(mix(burst, wisp, isWisp), flameOf(ink, corner, age), isFlame)
  const glow = isFlash.mul(0.3).add(isFlame.mul(0.25))
  return vec4(rgb.max(0).pow(vec3(floatOf('gamma'))), glow.oneMinus()).mul(alpha)
}

function flameOf({ rgb }: Vec4, corner: Vec2, age: Float): Vec4 {
  const drop = vec2(corner.x.div(corner.y.mul(-0.4).add(0.72)), corner.y).length()
  const heat = drop.oneMinus().mul(1.15).saturate().mul(age.mul(0.8).oneMinus())
  const cooled = mix(vec3(1), rgb, age.mul(0.45))
  const srgb = rgb.mul(heat.mul(1.3).add(1)).mul(cooled).add(heat.pow2().mul(0.4))
  return vec4(srgb.min(1), smoothstep(0.7, 1, drop).oneMinus().mul(0.9))
}
