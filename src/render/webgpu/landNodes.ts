// The twin of webgl/landShader.ts. A choice is a `mix` by 0 or 1, which keeps every read of a texture out of branches.
import {
  clamp,
  float,
  floor,
  int,
  max,
  min,
  mix,
  normalView,
  smoothstep,
  sqrt,
  step,
  transformNormalToView,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { SCAR_RANGE } from '../land/distances.js'
import { BACKDROP_SHADE, BEVEL, UNTOUCHED } from '../land/shading.js'
import { FILLS, VIEWS } from '../land/style.js'
import { is, over, pixelSize, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { looksAt } from './lookNodes.js'
import { markAt, marked } from './markNodes.js'
import { isWall, onWall, wallKind, type PlaceNodes } from './placeNodes.js'
import { shaded, type NodeShade, type Shading } from './shadeNodes.js'
import { floatOf, samplerOf, vec2Of, vec3Of, vec4Of } from './uniformNodes.js'

export function landShading(
  place: PlaceNodes,
  hasLooks: boolean,
  hasMarks: boolean,
  shade?: NodeShade['node'],
): Shading {
  const { part, mapPoint, edgeRange, artUv, targetUv, storedAt, inPixels } = place
  const crisp = floatOf('crisp')
  const point = mix(mapPoint, floor(mapPoint).add(0.5), crisp)
  const stored = storedAt(point)
  const [depth, formerDepth] = [inPixels(stored.r), inPixels(stored.b)]
  const pixel = pixelSize(mapPoint)
  const sharpness = mix(clamp(pixel, 0.02, edgeRange).reciprocal(), 1000, crisp)
  const inside = (distance: Float) => distance.mul(sharpness).add(0.5).saturate()

  const drawn = mix(vec4Of('soilColor'), samplerOf('art').sample(artUv), floatOf('hasArt'))
  const looks = hasLooks ? looksAt(place, point, pixel) : undefined
  const finish = vec3Of('finish').xy
  const backdropKind = floatOf('backdropKind')
  const behind = backdropFill(backdropKind, looks?.former(drawn) ?? drawn, artUv)
    .mul(inside(formerDepth))
    .mul(stored.a.oneMinus())
  if (part === 'backdrop') return { color: behind, glow: vec3(0), finish }

  const untouched = step(formerDepth.sub(depth), edgeRange.mul(UNTOUCHED))
  const land = part === 'slab' ? float(1) : inside(depth)
  const shown = part === 'slab' ? land : max(land, untouched.mul(inside(depth.add(floatOf('fringe')))))
  const look = looks?.present(land)
  const [outlineWidth, rim] = [floatOf('outlineWidth'), look?.rim ?? vec4Of('outlineColor')]
  const fromScar = stored.g.oneMinus().mul(SCAR_RANGE)
  let outline: Float = inside(outlineWidth.sub(fromScar)).mul(min(1, outlineWidth))

  const painted = samplerOf('paint').sample(targetUv(point))
  const bare = look ? look.color.mul(land).add(drawn.mul(shown).mul(look.cover.oneMinus())) : drawn.mul(shown)
  let color: Vec4 = painted.mul(land).add(bare.mul(painted.a.mul(step(0.001, land)).oneMinus()))
  if (part === 'slab') {
    color = withSides(mix(color.div(color.a.max(0.004)), vec4Of('soilColor'), step(color.a, 0.004)), place.origin)
    outline = mix(outline, step(1.5, wallKind()), isWall())
  }
  let shading: Shading = {
    color: vec4(mix(color.rgb, rim.rgb.mul(color.a), outline.mul(rim.a)), color.a),
    glow: look ? look.glow.mul(land).mul(painted.a.oneMinus()).mul(outline.mul(rim.a).oneMinus()) : vec3(0),
    finish,
  }
  const mark = hasMarks ? markAt(point) : vec3(0)
  if (hasMarks) shading = marked(shading, mark, place, point, sharpness)
  if (shade && look)
    shading = shaded(shade, shading, land, {
      position: mapPoint.add(place.origin),
      edge: depth,
      scar: fromScar,
      wear: mark.r,
      material: int(look.material),
    })
  color = shading.color
  if (part === 'flat') color = over(color, behind.mul(untouched.oneMinus()).mul(min(1, backdropKind)))

  const view = floatOf('view')
  color = mix(color, look ? look.color.add(drawn.mul(look.cover.oneMinus())) : drawn, is(view, VIEWS, 'art'))
  color = mix(color, vec4(vec3(shown.oneMinus()), 1), is(view, VIEWS, 'holes'))
  return { ...shading, color: mix(color, vec4(vec3(outline.mul(land)), 1), is(view, VIEWS, 'outlines')) }
}

function backdropFill(kind: Float, drawn: Vec4, artUv: Vec2): Vec4 {
  const given = mix(samplerOf('backdrop').sample(artUv), vec4Of('backdropColor'), is(kind, FILLS, 'color'))
  return mix(given, drawn.mul(vec4(...BACKDROP_SHADE, 1)), is(kind, FILLS, 'art'))
}

function withSides(color: Vec4, origin: Vec2): Vec4 {
  const [sides, size, kind] = [samplerOf('sides'), vec2Of('sidesSize'), floatOf('sidesKind')]
  const wall = onWall().add(vec4(origin.mod(size), 0, 0))
  const pattern = mix(sides.sample(wall.xz.div(size)), sides.sample(wall.zy.div(size)), smoothstep(0.35, 0.65, wall.w))
  const fill = mix(pattern, vec4Of('sidesColor'), is(kind, FILLS, 'color'))
  return over(fill.mul(isWall()).mul(is(kind, FILLS, 'art').oneMinus()), color)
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
  if (place.part === 'slab') lean = mix(lean, flat, isWall())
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
