import { determinant, invert, transformBounds } from '../../core/geometry/affine.js'
import { sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { MotifPicture } from './Motif.js'

/** Settles which way a pixel's centre goes when it falls exactly between two of the picture's. */
const NUDGE = 2 ** -20

/** The pixels of a map of this size that a picture at `x`, `y` may cover. */
export function pictureBounds({ crop, matrix }: MotifPicture, x: number, y: number, width: number, height: number) {
  const own = transformBounds(matrix, { minX: 0, minY: 0, maxX: crop.width, maxY: crop.height })
  const [minX, minY] = [Math.floor(own.minX + x), Math.floor(own.minY + y)]
  const [maxX, maxY] = [Math.ceil(own.maxX + x), Math.ceil(own.maxY + y)]
  return sharedBounds({ minX, minY, maxX, maxY }, { minX: 0, minY: 0, maxX: width, maxY: height })
}

/** Draws the part of a picture within `bounds` over the art. Each pixel takes the nearest, so pixel art stays crisp. */
export function drawPicture(art: Pixels, { crop, matrix, tint }: MotifPicture, x: number, y: number, bounds: Bounds) {
  if (determinant(matrix) === 0) return
  const [a, b, c, d, e, f] = invert(matrix)
  const { width, height, image } = crop
  const [from, to] = [image.data, art.data]
  const [red, green, blue, opacity] = tint
  const isUntinted = red === 1 && green === 1 && blue === 1
  for (let row = bounds.minY; row < bounds.maxY; row++) {
    const down = row + 0.5 - y
    for (let column = bounds.minX; column < bounds.maxX; column++) {
      const across = column + 0.5 - x
      const u = a * across + c * down + e - NUDGE
      const v = b * across + d * down + f - NUDGE
      if (u < 0 || v < 0 || u >= width || v >= height) continue
      const source = 4 * ((crop.y + (v | 0)) * image.width + crop.x + (u | 0))
      const alpha = from[source + 3] * opacity
      if (alpha === 0) continue
      const target = 4 * (row * art.width + column)
      if (alpha === 255 && isUntinted) {
        for (let channel = 0; channel < 4; channel++) to[target + channel] = from[source + channel]
        continue
      }
      const total = alpha + to[target + 3] * (1 - alpha / 255)
      const share = alpha / total
      to[target] += (from[source] * red - to[target]) * share
      to[target + 1] += (from[source + 1] * green - to[target + 1]) * share
      to[target + 2] += (from[source + 2] * blue - to[target + 2]) * share
      to[target + 3] = total
    }
  }
}
