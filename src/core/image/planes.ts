import { oneOf, wholeNumber } from '../arguments.js'
import { TerrainError } from '../errors.js'
import type { Job } from '../job.js'
import type { Rules, TerrainOptions } from '../rules.js'
import { SOLID, type Field } from './field.js'
import { checkPixels, type Pixels } from './pixels.js'

export interface ImageOptions extends TerrainOptions {
  /** An image of the same size that says which material is where, by `maskColor`. Where it is transparent there is air. */
  mask?: Pixels
  /**
   * How to tell land from air. `'alpha'`: by `alphaThreshold`. `'hedgewars'`: any alpha above 0 is land.
   * `'worms'`: the transparent palette entry is air, or else the first pure black one.
   * @default 'alpha'
   */
  format?: 'alpha' | 'hedgewars' | 'worms'
  /** The least alpha, from 1 to 255, that is land. @default 128, or 1 for `'hedgewars'` */
  alphaThreshold?: number
}

/** An image reduced to what tracing needs. */
export interface Planes {
  coverage: Field
  /** Each land pixel's material, where there is a mask. */
  labels: Field | null
}

const PIXELS_PER_SLICE = 2 ** 18

export function* readPlanes(image: Pixels | null, options: ImageOptions, rules: Rules): Job<Planes> {
  const format = oneOf('format', options.format ?? 'alpha', ['alpha', 'hedgewars', 'worms'], 'unknown-format')
  const threshold = wholeNumber(
    'alphaThreshold',
    options.alphaThreshold ?? (format === 'hedgewars' ? 1 : SOLID),
    1,
    255,
  )
  const mask = options.mask === undefined ? undefined : checkPixels('mask', options.mask)
  const source = image === null && mask ? mask : checkPixels('the image', image as Pixels)
  const { width, height } = source
  if (mask && (mask.width !== width || mask.height !== height)) {
    throw new TerrainError(
      'size-mismatch',
      `mask is ${mask.width}×${mask.height} px, but the image is ${width}×${height} px. Give both the same size.`,
    )
  }

  const bounds = { minX: 0, minY: 0, maxX: width, maxY: height }
  const ramp = coverageByAlpha(threshold)
  if (!mask && format !== 'worms' && source.data.byteOffset % 4 === 0) {
    const values = new Uint8Array(source.data.buffer, source.data.byteOffset, source.data.length)
    return { coverage: { bounds, values, stride: 4, ramp }, labels: null }
  }

  const plane = (): Field => ({ bounds, values: new Uint8Array(width * height), stride: 1 })
  const planes = { coverage: plane(), labels: mask ? plane() : null }
  const colors = maskColors(rules)
  for (let from = 0; from < width * height; from += PIXELS_PER_SLICE) {
    const to = Math.min(from + PIXELS_PER_SLICE, width * height)
    if (format === 'worms' && image) readWorms(image, planes.coverage.values, from, to)
    else readAlpha(source.data, ramp, planes.coverage.values, from, to)
    if (mask) readMask(mask.data, ramp, colors, planes, from, to)
    yield
  }
  return planes
}

/** Moves the threshold to the middle, so that a hard edge falls halfway between two pixels whatever the threshold. */
function coverageByAlpha(threshold: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, alpha) => {
    if (alpha < threshold) return Math.floor((alpha * SOLID) / threshold)
    return threshold === 1 ? 255 : 255 - Math.floor(((255 - alpha) * SOLID) / (256 - threshold))
  })
}

function readAlpha(data: Pixels['data'], ramp: Uint8Array, coverage: Uint8Array, from: number, to: number): void {
  for (let i = from; i < to; i++) coverage[i] = ramp[data[4 * i + 3]]
}

function readWorms({ data, indices, palette }: Pixels, coverage: Uint8Array, from: number, to: number): void {
  const isBlack = (rgba: Pixels['data'], i: number) => (rgba[4 * i] | rgba[4 * i + 1] | rgba[4 * i + 2]) === 0
  if (!indices || !palette) {
    for (let i = from; i < to; i++) coverage[i] = data[4 * i + 3] === 0 || isBlack(data, i) ? 0 : 255
    return
  }
  const entries = Array.from({ length: palette.length / 4 }, (_, entry) => entry)
  const transparent = entries.filter((entry) => palette[4 * entry + 3] === 0)
  const air = transparent.length > 0 ? transparent : [entries.find((entry) => isBlack(palette, entry))]
  const byEntry = Uint8Array.from(entries, (entry) => (air.includes(entry) ? 0 : 255))
  for (let i = from; i < to; i++) coverage[i] = byEntry[indices[i]]
}

/** Later materials win, so a user's own can take over a built-in colour. */
function maskColors({ materials }: Rules): Map<number, number> {
  return new Map(materials.flatMap(({ maskColor }, i) => (maskColor ? [[parseInt(maskColor.slice(1), 16), i]] : [])))
}

function readMask(
  data: Pixels['data'],
  ramp: Uint8Array,
  colors: Map<number, number>,
  planes: Planes,
  from: number,
  to: number,
) {
  const [coverage, labels] = [planes.coverage.values, planes.labels!.values]
  let lastColor = -1
  let material: number | undefined
  for (let i = from; i < to; i++) {
    const alpha = data[4 * i + 3]
    if (alpha === 0) {
      coverage[i] = 0
      continue
    }
    const color = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]
    if (color !== lastColor) material = colors.get((lastColor = color))
    // Under any other colour the image decides, and its land is soil.
    if (material === undefined) continue
    coverage[i] = ramp[alpha]
    labels[i] = material
  }
}
