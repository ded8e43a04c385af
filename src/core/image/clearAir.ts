import type { Job } from '../job.js'
import { SOLID } from './BytePlane.js'
import { checkImageOptions, isGrey, type ImageOptions } from './imageOptions.js'
import type { Pixels } from './pixels.js'
import { isKeyed, type Planes } from './planes.js'

/** A mask, a key, a palette or a grey can make air of opaque pixels. This is the image with those cleared, to draw. */
export function* clearAir(image: Pixels, options: ImageOptions, planes: Planes): Job<Pixels> {
  const { format, colorKey, mask } = checkImageOptions(options)
  if (!mask && !colorKey && (format === 'alpha' || format === 'hedgewars')) return image
  const { width, height } = image
  const { values } = planes.coverage
  const softEdges = isGrey(format) || (mask && format !== 'hedgewars' && mask.width !== width)
  const data = new Uint8Array(image.data.length)
  for (let row = 0; row < width * height; row += width) {
    data.set(image.data.subarray(4 * row, 4 * (row + width)), 4 * row)
    for (let i = row; i < row + width; i++) {
      if (values[i] === 0 || (colorKey && isKeyed(data, 4 * i, colorKey))) data[4 * i + 3] = 0
      else if (softEdges && values[i] < 255) data[4 * i + 3] = Math.min(data[4 * i + 3], edgeAlpha(values, i, width))
    }
    yield
  }
  return { width, height, data }
}

/** Greys show through only where they place an edge. */
function edgeAlpha(coverage: Uint8Array, i: number, width: number): number {
  const solid = coverage[i] >= SOLID
  const differs = (other: number) => other >= 0 && other < coverage.length && coverage[other] >= SOLID !== solid
  const beside = (i % width > 0 && differs(i - 1)) || ((i + 1) % width > 0 && differs(i + 1))
  return beside || differs(i - width) || differs(i + width) ? coverage[i] : solid ? 255 : 0
}
