// The twin of webgl/markShader.ts.
import { clamp, floor, fract, min, mix, sin, smoothstep, step, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { CHARCOAL, CRACKS } from '../marks/marks.js'
import type { Float, Vec2 } from './colorNodes.js'
import { isWall, onWall, type PlaceNodes } from './placeNodes.js'
import type { Shading } from './shadeNodes.js'
import { samplerOf, vec3Of, vec4Of } from './uniformNodes.js'

/** Wear, charring and heat. */
export function markAt(point: Vec2): Node<'vec3'> {
  const rect = vec4Of('marksRect')
  return samplerOf('marks').sample(point.sub(rect.xy).div(rect.zw)).rgb
}

export function marked(
  shading: Shading,
  mark: Node<'vec3'>,
  place: PlaceNodes,
  point: Vec2,
  sharpness: Float,
): Shading {
  const onSurface =
    place.part === 'slab' ? mix(point, mix(onWall().xz, onWall().zy, step(0.5, onWall().w)), isWall()) : point
  const at = onSurface.add(place.origin.mod(CRACKS.period))
  const far = fromCrack(at)
  const wave = (along: Float, across: Float) => sin(along.add(sin(across).mul(2)))
  const luck = wave(at.x.mul(0.19), at.y.mul(0.13))
    .add(wave(at.y.mul(0.23), at.x.mul(0.11)))
    .mul(0.25)
    .add(0.5)
  const width = mark.r
    .sqrt()
    .mul(1.1)
    .sub(luck.mul(0.55))
    .saturate()
    .mul(min(1, mark.r.mul(40)))
    .mul(CRACKS.width)
  const within = (reach: Float) =>
    reach
      .sub(far)
      .mul(sharpness)
      .add(0.5)
      .saturate()
      .mul(min(1, width.mul(3)))
  const { rgb, a: alpha } = shading.color
  const cracked = mix(rgb.mul(mark.r.mul(0.12).oneMinus()), vec3(alpha), within(width.add(0.7)).mul(0.16)).mul(
    within(width).mul(0.8).oneMinus(),
  )
  const charcoal = vec3(...CHARCOAL)
    .mul(alpha)
    .mul(min(far, 3).mul(0.25).add(0.6))
  const veins = smoothstep(0.2, luck.mul(2).add(1.6), far).oneMinus().mul(0.88).add(0.12)
  const heat = mark.b.mul(mix(1, veins, smoothstep(0.05, 0.5, mark.g)))
  const fire = vec3Of('fireColor')
    .mul(heat.pow2())
    .add(vec3(0.6, 0.5, 0.12).mul(heat.pow3().pow2()))
  return {
    ...shading,
    color: vec4(mix(cracked, charcoal, smoothstep(0, 0.6, mark.g).mul(0.94)), alpha),
    glow: shading.glow.mul(mark.g.oneMinus()).add(fire.mul(alpha)),
  }
}

function fromCrack(point: Vec2): Float {
  const at = point.add(sin(point.yx.mul(1.1).add(sin(point.mul(0.4)).mul(2))).mul(0.7)).div(CRACKS.spacing)
  let nearest: Vec2 = vec2(9)
  for (let i = 0; i < 9; i++) {
    const cell = floor(at).add(vec2((i % 3) - 1, Math.floor(i / 3) - 1))
    const id = cell.mod(CRACKS.period / CRACKS.spacing)
    const chance = fract(id.mul(vec2(0.618, 0.755)).add(id.yx.mul(vec2(0.271, 0.414))))
    const far = at.distance(cell.add(0.1).add(fract(chance.mul(chance.yx.mul(7).add(3))).mul(0.8)))
    nearest = vec2(min(nearest.x, far), clamp(far, nearest.x, nearest.y))
  }
  return nearest.y.sub(nearest.x).mul(CRACKS.spacing / 2)
}
