import { compose, determinant, invert, scaling, transformPoint, type Affine } from '../../core/geometry/affine.js'
import { length } from '../../core/geometry/point.js'
import { contains } from '../../core/geometry/ring.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { Chunk, Layer, Paint } from '../../core/land/chunk.js'
import { readMove, UNPAINTED } from '../../core/land/movedPaint.js'
import type { Rules } from '../../core/rules.js'
import { UNITS } from '../../core/units.js'
import { SOIL_COLOR, toSrgb } from '../colors.js'
import type { Appearance } from './Appearance.js'

/** What lies over the art of some chunks, bottom first. With no art, materials show in their own colours. */
export function paintLayers(chunks: readonly Chunk[], rules: Rules, appearance: Appearance): Layer<Paint>[] {
  const materials = (appearance.art ? [] : chunks.flatMap((chunk) => chunk.materials)).map(({ label, region }) => ({
    label: { name: `@${rules.materials[label].name}`, frame: [] },
    region,
  }))
  return [...materials, ...chunks.flatMap((chunk) => chunk.paints)]
}

/** For land that has settled: its paint as it was, and the way back to where it was, in map pixels. */
export function unmoved(label: Paint): { paint: Paint; back: Affine | null } {
  const moved = readMove(label)
  const back = moved && compose(scaling(1 / UNITS), compose(invert(moved.move), scaling(UNITS)))
  return { paint: moved?.paint ?? label, back }
}

/**
 * From map pixels to a picture's own 0 to 1. In a frame it is as tall as the frame and repeats along it, as a girder
 * should. Otherwise it repeats over the map at its own size.
 */
export function pictureMatrix({ frame }: Paint, picture: Pixels): Affine {
  const [x, y, topX, topY, leftX, leftY] = frame.map((value) => value / UNITS)
  const share = (length(leftX, leftY) * picture.width) / picture.height / length(topX, topY)
  const toMap = compose([topX, topY, leftX, leftY, x, y], scaling(share, 1))
  return determinant(toMap) ? invert(toMap) : scaling(1 / picture.width, 1 / picture.height)
}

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
  const source = paint ?? appearance.art?.pixels ?? SOIL_COLOR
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
