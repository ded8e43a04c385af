import type { Job } from '../job.js'
import type { Rules } from '../rules.js'
import { SOLID, type BytePlane } from './BytePlane.js'
import { fitMask } from './fitMask.js'
import { checkImageOptions, isGrey, type ColorKey, type Format, type ImageOptions } from './imageOptions.js'
import { checkPixels, type Pixels } from './pixels.js'

/** An image reduced to what tracing needs. */
export interface Planes {
  coverage: BytePlane
  /** Each land pixel's material, where there is a mask of materials. */
  labels: BytePlane | null
}

/** Fills in the planes from one pixel up to another. */
type Reader = (from: number, to: number) => void

const PIXELS_PER_SLICE = 2 ** 18

export function* readPlanes(image: Pixels | null, options: ImageOptions, rules: Rules): Job<Planes> {
  const { format, threshold, colorKey, mask: given } = checkImageOptions(options)
  const source = image === null && given ? given : checkPixels('the image', image as Pixels)
  const { width, height } = source
  const mask = given && (yield* fitMask(given, source, format))

  const bounds = { minX: 0, minY: 0, maxX: width, maxY: height }
  const ramp = coverageByAlpha(threshold)
  const byAlpha = format === 'alpha' || format === 'hedgewars'
  if (byAlpha && !mask && !colorKey && source.data.byteOffset % 4 === 0) {
    const values = new Uint8Array(source.data.buffer, source.data.byteOffset, source.data.length)
    return { coverage: { bounds, values, stride: 4, ramp }, labels: null }
  }

  const plane = (): BytePlane => ({ bounds, values: new Uint8Array(width * height), stride: 1 })
  const planes = { coverage: plane(), labels: mask && !isGrey(format) ? plane() : null }
  const { values } = planes.coverage
  const own = isGrey(format)
    ? readGrey(mask ?? source, format, ramp, values)
    : format === 'worms' && image
      ? readWorms(image, values)
      : readAlpha(source, ramp, values)
  // A key is the image's transparency, so a mask can overrule it. With no image, it is the mask's.
  const keys = colorKey ? [readKey(source, colorKey, values)] : []
  const [under, over] = image ? [[own, ...keys], []] : [[own], keys]
  const readers = [...(mask && planes.labels ? [readMask(mask, format, ramp, rules, planes, under)] : under), ...over]
  for (let from = 0; from < width * height; from += PIXELS_PER_SLICE) {
    for (const read of readers) read(from, Math.min(from + PIXELS_PER_SLICE, width * height))
    yield
  }
  return planes
}

/** Whether the pixel that starts at byte `at` has the key's colour. */
export function isKeyed(data: Pixels['data'], at: number, { red, green, blue, tolerance }: ColorKey): boolean {
  return (
    Math.abs(data[at] - red) <= tolerance &&
    Math.abs(data[at + 1] - green) <= tolerance &&
    Math.abs(data[at + 2] - blue) <= tolerance
  )
}

/** Moves the threshold to the middle, so that a hard edge falls halfway between two pixels whatever the threshold. */
function coverageByAlpha(threshold: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, alpha) => {
    if (alpha < threshold) return Math.floor((alpha * SOLID) / threshold)
    return threshold === 1 ? 255 : 255 - Math.floor(((255 - alpha) * SOLID) / (256 - threshold))
  })
}

function readAlpha({ data }: Pixels, ramp: Uint8Array, coverage: Uint8Array): Reader {
  return (from, to) => {
    for (let i = from; i < to; i++) coverage[i] = ramp[data[4 * i + 3]]
  }
}

/** What is transparent is air in both formats. */
function readGrey({ data }: Pixels, land: 'white' | 'black', ramp: Uint8Array, coverage: Uint8Array): Reader {
  return (from, to) => {
    for (let i = from; i < to; i++) {
      const grey = (54 * data[4 * i] + 183 * data[4 * i + 1] + 19 * data[4 * i + 2]) >> 8
      coverage[i] = ramp[Math.round(((land === 'white' ? grey : 255 - grey) * data[4 * i + 3]) / 255)]
    }
  }
}

function readKey({ data }: Pixels, key: ColorKey, coverage: Uint8Array): Reader {
  return (from, to) => {
    for (let i = from; i < to; i++) if (isKeyed(data, 4 * i, key)) coverage[i] = 0
  }
}

function readWorms({ data, indices, palette }: Pixels, coverage: Uint8Array): Reader {
  const isBlack = (rgba: Pixels['data'], i: number) => (rgba[4 * i] | rgba[4 * i + 1] | rgba[4 * i + 2]) === 0
  if (!indices || !palette) {
    return (from, to) => {
      for (let i = from; i < to; i++) coverage[i] = data[4 * i + 3] === 0 || isBlack(data, i) ? 0 : 255
    }
  }
  const entries = Array.from({ length: palette.length / 4 }, (_, entry) => entry)
  const transparent = entries.filter((entry) => palette[4 * entry + 3] === 0)
  const air = transparent.length > 0 ? transparent : [entries.find((entry) => isBlack(palette, entry))]
  const byEntry = Uint8Array.from({ length: 256 }, (_, entry) => (air.includes(entry) ? 0 : 255))
  return (from, to) => {
    for (let i = from; i < to; i++) coverage[i] = byEntry[indices[i]]
  }
}

/** Later materials win, so a user's own can take over a built-in colour. */
function maskColors({ materials }: Rules): Map<number, number> {
  return new Map(materials.flatMap(({ maskColor }, i) => (maskColor ? [[parseInt(maskColor.slice(1), 16), i]] : [])))
}

/** Masks are mostly long runs of one colour. The image, which `under` reads, counts only where the mask leaves it to. */
function readMask(
  { data }: Pixels,
  format: Format,
  ramp: Uint8Array,
  rules: Rules,
  planes: Planes,
  under: Reader[],
): Reader {
  const [coverage, labels] = [planes.coverage.values, planes.labels!.values]
  const colors = maskColors(rules)
  const leastAlpha = format === 'hedgewars' ? 255 : 1
  const pixels = new DataView(data.buffer, data.byteOffset, data.length)
  return (from, to) => {
    for (let start = from, end = from; start < to; start = end) {
      const pixel = pixels.getInt32(4 * start, true)
      while (++end < to && pixels.getInt32(4 * end, true) === pixel);
      const alpha = data[4 * start + 3]
      if (alpha === 0) continue
      const material = alpha < leastAlpha ? undefined : colors.get(pixels.getUint32(4 * start) >>> 8)
      // Under any other colour the image decides, and its land is soil.
      if (material === undefined) for (const read of under) read(start, end)
      else coverage.fill(ramp[alpha], start, end)
      if (material) labels.fill(material, start, end)
    }
  }
}
