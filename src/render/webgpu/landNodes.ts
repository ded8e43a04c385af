// The twin of webgl/landShader.ts. A choice is a `mix` by 0 or 1, which keeps every read of a texture out of branches.
import {
  attribute,
  clamp,
  floor,
  max,
  min,
  mix,
  normalGeometry,
  normalView,
  positionGeometry,
  smoothstep,
  sqrt,
  step,
  transformNormalToView,
  varying,
  vec2,
  vec3,
  vec4,
  float,
} from 'three/tsl'
import type { MeshKind } from '../Backend.js'
import { SCAR_RANGE } from '../land/distances.js'
import { BACKDROP_SHADE, BEVEL, INSET, UNTOUCHED } from '../land/shading.js'
import { FILLS, VIEWS } from '../land/style.js'
import { is, over, pixelSize, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { floatOf, samplerOf, vec2Of, vec3Of, vec4Of } from './uniformNodes.js'

/** A slab's vertices count from its tile's corner. */
const slabPoint = () => positionGeometry.xy.add(vec2Of('corner'))

/** What the colour and the normal both read. */
export function placeOf(part: MeshKind) {
  const mapPoint = varying(part === 'slab' ? slabPoint().sub(normalGeometry.xy.mul(INSET)) : positionGeometry.xy)
  const [artRect, targetRect, mapSize] = [vec4Of('artRect'), vec4Of('targetRect'), vec2Of('mapSize')]
  const [distances, hasDistances, edgeRange] = [samplerOf('distances'), floatOf('hasDistances'), floatOf('edgeRange')]
  const targetUv = (point: Vec2) => point.sub(targetRect.xy).div(targetRect.zw)
  return {
    part,
    mapPoint,
    edgeRange,
    targetUv,
    artUv: mapPoint.sub(artRect.xy).div(artRect.zw),
    storedAt: (point: Vec2) =>
      mix(vec4(1, 0, 1, 0), distances.sample(targetUv(clamp(point, vec2(0.5), mapSize.sub(0.5)))), hasDistances),
    inPixels: (stored: Float) => stored.sub(0.5).mul(2).mul(edgeRange),
  }
}

type PlaceNodes = ReturnType<typeof placeOf>

/** 0 on a face, 1 on a wall, and 2 on a wall that a carve made. */
const wallKind = () => attribute<'float'>('wall', 'float')

/** Premultiplied sRGB. */
export function landColor({ part, mapPoint, edgeRange, artUv, targetUv, storedAt, inPixels }: PlaceNodes): Vec4 {
  const crisp = floatOf('crisp')
  const point = mix(mapPoint, floor(mapPoint).add(0.5), crisp)
  const stored = storedAt(point)
  const [depth, formerDepth] = [inPixels(stored.r), inPixels(stored.b)]
  const sharpness = mix(clamp(pixelSize(mapPoint), 0.02, edgeRange).reciprocal(), 1000, crisp)
  const inside = (distance: Float) => distance.mul(sharpness).add(0.5).saturate()

  const drawn = mix(vec4Of('soilColor'), samplerOf('art').sample(artUv), floatOf('hasArt'))
  const backdropKind = floatOf('backdropKind')
  const behind = backdropFill(backdropKind, drawn, artUv).mul(inside(formerDepth)).mul(stored.a.oneMinus())
  if (part === 'backdrop') return behind

  const untouched = step(formerDepth.sub(depth), edgeRange.mul(UNTOUCHED))
  const land = part === 'slab' ? float(1) : inside(depth)
  const shown = part === 'slab' ? land : max(land, untouched.mul(inside(depth.add(floatOf('fringe')))))
  const [outlineWidth, outlineColor] = [floatOf('outlineWidth'), vec4Of('outlineColor')]
  let outline: Float = inside(outlineWidth.sub(stored.g.oneMinus().mul(SCAR_RANGE))).mul(min(1, outlineWidth))

  const painted = samplerOf('paint').sample(targetUv(point))
  let color: Vec4 = painted.mul(land).add(drawn.mul(shown).mul(painted.a.mul(step(0.001, land)).oneMinus()))
  if (part === 'slab') {
    color = withSides(mix(color.div(color.a.max(0.004)), vec4Of('soilColor'), step(color.a, 0.004)))
    outline = mix(outline, step(1.5, wallKind()), step(0.5, wallKind()))
  }
  color = vec4(mix(color.rgb, outlineColor.rgb.mul(color.a), outline.mul(outlineColor.a)), color.a)
  if (part === 'flat') color = over(color, behind.mul(untouched.oneMinus()).mul(min(1, backdropKind)))

  const view = floatOf('view')
  color = mix(color, drawn, is(view, VIEWS, 'art'))
  color = mix(color, vec4(vec3(shown.oneMinus()), 1), is(view, VIEWS, 'holes'))
  return mix(color, vec4(vec3(outline.mul(land)), 1), is(view, VIEWS, 'outlines'))
}

function backdropFill(kind: Float, drawn: Vec4, artUv: Vec2): Vec4 {
  const given = mix(samplerOf('backdrop').sample(artUv), vec4Of('backdropColor'), is(kind, FILLS, 'color'))
  return mix(given, drawn.mul(vec4(...BACKDROP_SHADE, 1)), is(kind, FILLS, 'art'))
}

function withSides(color: Vec4): Vec4 {
  const [sides, size, kind] = [samplerOf('sides'), vec2Of('sidesSize'), floatOf('sidesKind')]
  const onWall = varying(vec4(slabPoint(), positionGeometry.z, normalGeometry.x.pow2()))
  const pattern = mix(
    sides.sample(onWall.xz.div(size)),
    sides.sample(onWall.zy.div(size)),
    smoothstep(0.35, 0.65, onWall.w),
  )
  const fill = mix(pattern, vec4Of('sidesColor'), is(kind, FILLS, 'color'))
  return over(fill.mul(step(0.5, wallKind())).mul(is(kind, FILLS, 'art').oneMinus()), color)
}

/** In view space. It leans by the normal map, and near an edge towards the air. */
export function landNormal(place: PlaceNodes, bevelled: boolean) {
  const flat = vec3(0, 0, 1)
  const bump = samplerOf('bumps')
    .sample(place.artUv)
    .xyz.mul(2)
    .sub(1)
    .mul(vec3(1, -1, 1))
  let lean = mix(flat, bump, floatOf('hasBumps'))
  if (bevelled && place.part !== 'backdrop') lean = lean.sub(vec3(bevel(place), 0))
  if (place.part === 'slab') lean = mix(lean, flat, step(0.5, wallKind()))
  const [right, down] = [transformNormalToView(vec3(1, 0, 0)), transformNormalToView(vec3(0, 1, 0))]
  return right.mul(lean.x).add(down.mul(lean.y)).add(normalView.mul(lean.z)).normalize()
}

function bevel({ mapPoint, storedAt, inPixels }: PlaceNodes): Vec2 {
  const { reach, lean } = BEVEL
  const depthAt = (x: number, y: number) => inPixels(storedAt(mapPoint.add(vec2(x, y))).r)
  const inward = vec2(depthAt(reach, 0).sub(depthAt(-reach, 0)), depthAt(0, reach).sub(depthAt(0, -reach))).div(
    2 * reach,
  )
  const depth = depthAt(0, 0)
  const rim = depth
    .div(vec3Of('finish').z)
    .oneMinus()
    .saturate()
    .mul(smoothstep(-1.5, -0.5, depth))
    .mul(lean)
  return inward.mul(rim).div(sqrt(rim.pow2().oneMinus()))
}
