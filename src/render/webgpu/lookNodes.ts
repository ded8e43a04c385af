// The twin of webgl/lookShader.ts.
import {
  acos,
  clamp,
  dFdx,
  dFdy,
  dot,
  float,
  floor,
  int,
  log2,
  max,
  min,
  mix,
  mod,
  round,
  smoothstep,
  sqrt,
  step,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { BORDER_RANGE, COLUMNS, GUTTER, Row, ROWS, TOPPING } from '../looks/layout.js'
import { over, type Float, type Vec2, type Vec4 } from './colorNodes.js'
import { isWall, onWall, type PlaceNodes } from './placeNodes.js'
import { floatOf, samplerOf, stackOf, tableOf, vec2Of } from './uniformNodes.js'

interface BlendNodes {
  first: Float
  second: Float
  share: Float
  texel: Vec2
}

const TAPS = ['x', 'y', 'z', 'w'] as const

function bestOf(ranks: Vec4): Vec4 {
  const best = step(vec4(max(max(ranks.x, ranks.y), max(ranks.z, ranks.w))), ranks)
  return best.div(dot(best, vec4(1)))
}

/** `pixel` is one of the screen's, in map pixels. */
export function looksAt(place: PlaceNodes, point: Vec2, pixel: Float) {
  const { part, mapPoint, origin, onMap, targetUv, storedAt } = place
  const [labels, details, table, pictures] = [
    samplerOf('labels'),
    samplerOf('details'),
    tableOf('lookTable'),
    stackOf('lookPictures'),
  ]
  const [crisp, stackSize, range] = [floatOf('crisp'), vec2Of('stackSize'), floatOf('toppingRange')]
  const cellOf = (material: Float, row: number): Vec4 =>
    table.sample(vec2(material.add(0.5).div(COLUMNS), (row + 0.5) / ROWS))
  const blended = ({ first, second, share }: BlendNodes, of: (material: Float) => Vec4) =>
    mix(of(first), of(second), share)
  const blendedCell = (blend: BlendNodes, row: number) => blended(blend, (material) => cellOf(material, row))

  function blendAt(isFormer: boolean): BlendNodes {
    const reach = mix(clamp(pixel.mul(0.8), 0.5, 4), 0.5, crisp)
    const [low, high] = [floor(point.sub(reach)).add(0.5), floor(point.add(reach)).add(0.5)]
    const share = point.sub(low).div(high.sub(low))
    const [xs, ys] = [vec4(low.x, high.x, low.x, high.x), vec4(low.y, low.y, high.y, high.y)]
    const weights = vec4(1, 0, 1, 0)
      .sub(share.x)
      .mul(vec4(1, 1, 0, 0).sub(share.y))
      .abs()
      .add(vec4(4e-5, 3e-5, 2e-5, 1e-5))
    const taps = TAPS.map((tap) => {
      const at = onMap(vec2(xs[tap], ys[tap]))
      const [label, stored] = [labels.sample(targetUv(at)), storedAt(at)]
      return isFormer ? [label.b, label.a, stored.b] : [label.r, label.g, stored.r]
    })
    const gathered = (n: number) => vec4(taps[0][n], taps[1][n], taps[2][n], taps[3][n])
    const materials = round(gathered(0).mul(255))
    const distances = vec4(1.002).sub(gathered(1)).mul(BORDER_RANGE)
    const solid = step(vec4(0.503), gathered(2))
    const chief = bestOf(weights.add(solid))
    const first = round(dot(chief, materials))
    const other = step(vec4(0.5), materials.sub(first).abs())
    const second = round(dot(bestOf(weights.mul(other).mul(solid).add(chief.mul(1e-6))), materials))
    const counted = weights.mul(solid.add(1e-3))
    const inside = dot(counted, other.mul(2).oneMinus().mul(distances)).div(dot(counted, vec4(1)))
    const width = mix(clamp(pixel, 0.02, BORDER_RANGE), 0.001, crisp)
    return {
      first,
      second,
      share: float(0.5).sub(inside.div(width)).saturate(),
      texel: vec2(dot(chief, xs), dot(chief, ys)),
    }
  }

  function pictureAt(picture: Vec4, texel: Vec2, size: Float): Vec4 {
    const read = pictures
      .sample(texel.add(GUTTER).div(stackSize))
      .depth(int(picture.z.max(0)))
      .level(log2(size.mul(picture.w)))
    return mix(vec4(1), read, step(0, picture.z))
  }

  function fillAt(blend: BlendNodes, at: Vec2, size: Float, from: Vec2 = origin): Vec4 {
    return blended(blend, (material) => {
      const picture = cellOf(material, Row.picture)
      const texel = at.mul(picture.w).add(mod(from.mul(picture.w), picture.xy))
      return cellOf(material, Row.tint).mul(pictureAt(picture, mod(texel, picture.xy), size))
    })
  }

  function toppingAt(
    material: Float,
    foot: Vec2,
    up: Vec2,
    depth: Float,
    thickness: Float,
    size: Float,
    patches: Float,
  ): Vec4 {
    const [band, picture] = [cellOf(material, Row.topping), cellOf(material, Row.toppingPicture)]
    const slope = acos(clamp(up.y.negate(), -1, 1))
    const width = band.x.mul(thickness).mul(smoothstep(0, TOPPING.ending, slope.sub(band.y)).oneMinus())
    const cover = width
      .sub(depth)
      .div(mix(size, 0.001, crisp))
      .add(0.5)
      .saturate()
      .mul(min(width, 1))
    const down = depth.div(max(width, 0.01)).add(patches).saturate().mul(picture.y)
    const along = mod(foot.mul(picture.w).add(mod(origin.mul(picture.w), picture.xx)), picture.xx)
    const turned = smoothstep(-TOPPING.turn, TOPPING.turn, min(slope, float(Math.PI).sub(slope)).sub(band.z))
    const color = mix(
      pictureAt(picture, vec2(along.x, down), size),
      pictureAt(picture, vec2(along.y, down), size),
      turned,
    )
    return cellOf(material, Row.toppingTint).mul(color).mul(cover)
  }

  function present(land: Float) {
    const blend = blendAt(false)
    const column = round(details.sample(targetUv(blend.texel)).g.mul(255))
      .add(0.5)
      .div(COLUMNS)
    const moves = tableOf('moves')
    const [forX, forY] = [0.25, 0.75].map((row) => moves.sample(vec2(column, row)).xyz)
    const back = (at: Vec2, isPlace: 0 | 1) => at.add(vec2(dot(forX, vec3(at, isPlace)), dot(forY, vec3(at, isPlace))))

    let [size, patches]: Float[] = [pixel, float(0)]
    let color: Vec4
    if (part === 'slab') {
      const wall = onWall()
      const [was, across, down] = [back(wall.xy, 1), dFdx(wall.xyz), dFdy(wall.xyz)]
      size = mix(pixel, sqrt(dot(across, across).add(dot(down, down))).mul(Math.SQRT1_2), isWall())
      const [x, z] = [was.x.add(mod(origin.x, TOPPING.period)), wall.z]
      const wave = (along: Float, bend: Float, by: number) => along.add(bend.sin().mul(by)).sin().mul(0.2)
      patches = wave(z.mul(0.37), x.mul(0.17), 2)
        .add(wave(x.mul(0.29), z.mul(0.23), 2.3))
        .add(0.7)
        .mul(TOPPING.onWalls)
        .mul(isWall())
      const upright = smoothstep(0.35, 0.65, mix(wall.w, wall.w.oneMinus(), forY.x.pow2())).mul(isWall())
      color = mix(
        fillAt(blend, mix(was, vec2(was.x, z), isWall()), size, vec2(origin.x, origin.y.mul(isWall().oneMinus()))),
        fillAt(blend, vec2(z, was.y), size, vec2(0, origin.y)),
        upright,
      )
    } else color = fillAt(blend, back(mapPoint, 1), size)

    const depthAt = (x: number, y: number) =>
      details
        .sample(targetUv(point.add(vec2(x, y))))
        .r.oneMinus()
        .mul(range)
        .sub(TOPPING.lift)
    const { reach, lift } = TOPPING
    const depth = depthAt(0, 0)
    const up = vec2(
      depthAt(-reach, 0).sub(depthAt(reach, 0)),
      depthAt(0, -reach).sub(depthAt(0, reach)).add(1e-4),
    ).normalize()
    const [foot, faced] = [back(point.add(up.mul(depth)), 1), back(up, 0).normalize()]
    const detail = details.sample(targetUv(point))
    const thickness = detail.r
      .sub(detail.b)
      .mul(range)
      .div(range.sub(2 * lift).max(1))
      .oneMinus()
      .saturate()
    const isNear = step(depth, range.sub(lift + 1))
    const topping = blended(blend, (material) => toppingAt(material, foot, faced, depth, thickness, size, patches)).mul(
      isNear,
    )
    const glow = blendedCell(blend, Row.glow)
    return {
      color: over(topping, color),
      rim: blendedCell(blend, Row.rim),
      glow: glow.rgb.mul(topping.a.oneMinus()),
      cover: mix(topping.a.mul(land), 1, glow.a),
      material: mix(blend.second, blend.first, step(blend.share, 0.5)),
    }
  }

  function former(art: Vec4): Vec4 {
    const blend = blendAt(true)
    return fillAt(blend, mapPoint, pixel).add(art.mul(blendedCell(blend, Row.glow).a.oneMinus()))
  }

  return { present, former }
}
