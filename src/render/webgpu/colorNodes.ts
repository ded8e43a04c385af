// Colours are premultiplied sRGB until `fromSrgb`.
import { dFdx, dFdy, length, min, mix, pow, step, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { floatOf } from './uniformNodes.js'

export type Float = Node<'float'>
export type Vec2 = Node<'vec2'>
export type Vec4 = Node<'vec4'>

export const over = (top: Vec4, under: Vec4) => top.add(under.mul(top.a.oneMinus()))

/** 1 where a uniform is `name`'s place in `names`, and else 0. */
export const is = <Name>(kind: Float, names: readonly Name[], name: Name) =>
  step(kind.sub(names.indexOf(name)).abs(), 0.5)

/** The side of one pixel of the screen, in the units of `point`. */
export const pixelSize = (point: Vec2) => length(vec4(dFdx(point), dFdy(point))).mul(Math.SQRT1_2)

export function fromSrgb(color: Vec4): Vec4 {
  const srgb = min(color.rgb.div(color.a.max(1e-6)), 1)
  const linear = mix(pow(srgb.add(0.055).div(1.055), vec3(2.4)), srgb.div(12.92), step(srgb, vec3(0.04045)))
  return vec4(mix(srgb, linear, floatOf('managed')), color.a)
}
