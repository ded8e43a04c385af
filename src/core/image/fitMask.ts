import { TerrainError } from '../errors.js'
import { clamp } from '../geometry/point.js'
import type { Job } from '../job.js'
import { isGrey, type Format } from './imageOptions.js'
import type { Pixels } from './pixels.js'

type Size = Pick<Pixels, 'width' | 'height'>

/** A mask at the image's size. */
export function* fitMask(mask: Pixels, size: Size, format: Format): Job<Pixels> {
  if (mask.width === size.width && mask.height === size.height) return mask
  if (format === 'hedgewars') return yield* placed(mask, size)
  if (haveSameProportions(mask, size)) return yield* stretched(mask, size, isGrey(format))
  throw new TerrainError(
    'size-mismatch',
    `mask is ${mask.width}×${mask.height} px, but the image is ${size.width}×${size.height} px. ` +
      'Give both the same size, or the same proportions.',
  )
}

/** To within the rounding of the smaller picture's sides. */
function haveSameProportions(a: Size, b: Size): boolean {
  const rounding = (Math.max(a.width, b.width) + Math.max(a.height, b.height)) / 2
  return Math.abs(a.width * b.height - a.height * b.width) <= Math.min(rounding, (a.width * b.height) / 50)
}

/** Centred and on the bottom. Around it the mask is nearly clear, which in this format leaves it to the image. */
function* placed(mask: Pixels, { width, height }: Size): Job<Pixels> {
  const data = new Uint8Array(4 * width * height).fill(1)
  const left = Math.ceil(width / 2) - Math.ceil(mask.width / 2)
  const [from, to] = [Math.max(0, -left), Math.min(mask.width, width - left)]
  for (let y = Math.max(0, height - mask.height); y < height; y++) {
    const row = (y - height + mask.height) * mask.width
    data.set(mask.data.subarray(4 * (row + from), 4 * (row + to)), 4 * (y * width + left + from))
    if (y % 256 === 0) yield
  }
  return { width, height, data }
}

/**
 * Alpha and greys are blended, so that a small mask gives smooth slopes. The colours of materials are not: each pixel
 * takes that of the nearest one that shows.
 */
function* stretched(mask: Pixels, { width, height }: Size, blendColors: boolean): Job<Pixels> {
  const data = new Uint8Array(4 * width * height)
  const source = mask.data
  const columns = Array.from({ length: width }, (_, x) => samplesAround(x, width, mask.width))
  for (let y = 0, at = 0; y < height; y++) {
    const row = samplesAround(y, height, mask.height)
    for (const column of columns) {
      const near = 4 * (row.near * mask.width + column.near)
      const across = 4 * (column.far - column.near)
      const down = 4 * (row.far - row.near) * mask.width
      for (let i = near + (blendColors ? 0 : 3); i <= near + 3; i++) {
        const upper = source[i] + (source[i + across] - source[i]) * column.share
        const lower = source[i + down] + (source[i + down + across] - source[i + down]) * column.share
        data[at + i - near] = Math.round(upper + (lower - upper) * row.share)
      }
      if (!blendColors && data[at + 3] > 0) {
        const shown =
          near +
          (source[near + 3] ? 0 : source[near + across + 3] ? across : source[near + down + 3] ? down : across + down)
        for (let channel = 0; channel < 3; channel++) data[at + channel] = source[shown + channel]
      }
      at += 4
    }
    if (y % 16 === 0) yield
  }
  return { width, height, data }
}

/** The two pixels of the mask that a pixel of the image lies between, and the share of the farther. */
function samplesAround(pixel: number, size: number, maskSize: number) {
  const at = clamp(((pixel + 0.5) * maskSize) / size - 0.5, 0, maskSize - 1)
  const near = Math.round(at)
  return { near, far: near + Math.sign(at - near), share: Math.abs(at - near) }
}
