import { include, noBounds } from '../../core/geometry/bounds.js'
import { rectangleRing, type Ring } from '../../core/geometry/ring.js'
import { SOLID } from '../../core/image/BytePlane.js'
import { traceImage } from '../../core/image/traceImage.js'
import { runAtOnce } from '../../core/job.js'
import { outlinesOf } from '../../core/land/outlines.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'
import type { ImageCrop } from './Motif.js'

/**
 * The outlines of a tile's opaque pixels, in its own pixels. They are traced as a map's are, so a drawn slope is smooth,
 * and they meet the tile's sides exactly.
 */
export const opaqueRings = /* @__PURE__ */ memoize(({ image, x, y, width, height }: ImageCrop): Ring[] => {
  const data = new Uint8Array(4 * width * height)
  const corners = noBounds()
  let count = 0
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * image.width + x)
    data.set(image.data.subarray(from, from + 4 * width), 4 * row * width)
    for (let column = 0; column < width; column++) {
      if (image.data[from + 4 * column + 3] < SOLID) continue
      include(corners, column, row)
      count++
    }
  }
  if (count === 0) return []
  const box = { ...corners, maxX: corners.maxX + 1, maxY: corners.maxY + 1 }
  if (count === (box.maxX - box.minX) * (box.maxY - box.minY)) return [rectangleRing(box)]
  const { land } = runAtOnce(traceImage({ width, height, data }, {}))
  return outlinesOf(land).map((ring) => ring.map((value) => value / UNITS))
})
