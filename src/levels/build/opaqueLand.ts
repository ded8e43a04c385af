import { mergeAbutting } from '../../core/geometry/abutting.js'
import type { Affine } from '../../core/geometry/affine.js'
import { length } from '../../core/geometry/point.js'
import { rectangleRing, type Region, type Ring } from '../../core/geometry/ring.js'
import { SOLID } from '../../core/image/BytePlane.js'
import { traceImage } from '../../core/image/traceImage.js'
import { runAtOnce } from '../../core/job.js'
import { outlinesOf } from '../../core/land/outlines.js'
import { checkCount, MAX_MAP_VERTICES } from '../../core/limits.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'
import type { Filling } from '../MaterialKey.js'
import type { ImageCrop, MotifLand } from './Motif.js'
import { motifLand } from './motifLand.js'

/** Tracing moves an edge by up to half a pixel. Magnified more than this, that would show. */
const MAX_TRACED_SCALE = 2

/**
 * The land in a tile's opaque pixels. They are traced as a map's are, so a drawn slope is smooth, and it meets the tile's
 * sides exactly. Where `matrix` makes blocks of the pixels, the land has their steps.
 */
export function opaqueLand(crop: ImageCrop, matrix: Affine, material: Filling): MotifLand[] {
  if (material === null) return []
  const blocks = blockOutlines(crop)
  const isBox = blocks.length === 0 || (blocks.length === 1 && blocks[0].length === 8)
  const scale = Math.max(length(matrix[0], matrix[1]), length(matrix[2], matrix[3]))
  return motifLand(isBox || scale > MAX_TRACED_SCALE ? blocks : tracedOutlines(crop), matrix, material)
}

/** In the crop's pixels. */
const blockOutlines = /* @__PURE__ */ memoize(({ image, x, y, width, height }: ImageCrop): Region => {
  const runs: Ring[] = []
  for (let row = 0; row < height; row++) {
    const alphas = 4 * ((y + row) * image.width + x) + 3
    for (let from = 0, to = 0; from < width; from = ++to) {
      while (to < width && image.data[alphas + 4 * to] >= SOLID) to++
      if (to > from) runs.push(rectangleRing({ minX: from, minY: row, maxX: to, maxY: row + 1 }))
    }
    checkCount(
      "runs of opaque pixels in a tile's image",
      runs.length,
      MAX_MAP_VERTICES,
      'Remove its noise or dithering.',
    )
  }
  return mergeAbutting(runs)
})

/** In the crop's pixels. */
const tracedOutlines = /* @__PURE__ */ memoize(({ image, x, y, width, height }: ImageCrop): Region => {
  const data = new Uint8Array(4 * width * height)
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * image.width + x)
    data.set(image.data.subarray(from, from + 4 * width), 4 * row * width)
  }
  const { land } = runAtOnce(traceImage({ width, height, data }, {}))
  return outlinesOf(land).map((ring) => ring.map((value) => value / UNITS))
})
