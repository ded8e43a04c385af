import { compose, scaling, transformPoint } from '../../core/geometry/affine.js'
import { contains } from '../../core/geometry/ring.js'
import type { Chunk } from '../../core/land/chunk.js'
import { materialIn } from '../../core/land/layers.js'
import { UNPAINTED } from '../../core/land/movedPaint.js'
import type { Rules } from '../../core/rules.js'
import { UNITS } from '../../core/units.js'
import { materialColor, SOIL_COLOR, toSrgb } from '../colors.js'
import { hasColoring } from '../looks/look.js'
import { lookColor } from '../looks/lookColors.js'
import type { Appearance } from './Appearance.js'
import { paintLayers, pictureMatrix, unmoved } from './paintLayers.js'

/** The sRGB colour, from 0 to 1, that land shows at a point in map pixels. `null` where its picture is clear. */
export function colorAt(
  chunk: Chunk,
  rules: Rules,
  appearance: Appearance,
  x: number,
  y: number,
): [number, number, number] | null {
  const layers = paintLayers([chunk], rules, appearance)
    .filter(({ region }) => contains(region, x * UNITS, y * UNITS))
    .map(({ label }) => unmoved(label))
  const label = layers.findLast(({ paint }) => appearance.resolve(paint.name) !== null)?.paint ?? UNPAINTED
  const paint = appearance.resolve(label.name)
  const { name } = rules.materials[materialIn(chunk, x * UNITS, y * UNITS)]
  const look = new Map(appearance.style.looks).get(name)
  if (!paint && look && hasColoring(look)) return lookColor(look, appearance.images.looks, { x, y })
  const source =
    paint ?? appearance.art?.pixels ?? (appearance.isColored(name) ? materialColor(name, rules) : SOIL_COLOR)
  if (typeof source === 'string') {
    const [red, green, blue] = toSrgb(source)
    return [red, green, blue]
  }
  const uv = transformPoint(compose(pictureMatrix(label, source), layers.at(-1)?.back ?? scaling(1)), x, y)
  const pixel = (share: number, size: number) => Math.min(size - 1, Math.floor((share - Math.floor(share)) * size))
  const at = 4 * (pixel(uv.y, source.height) * source.width + pixel(uv.x, source.width))
  return source.data[at + 3] === 0
    ? null
    : [source.data[at] / 255, source.data[at + 1] / 255, source.data[at + 2] / 255]
}
