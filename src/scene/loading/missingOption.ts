import type { ImageOptions } from '../../core/image/imageOptions.js'
import type { Pixels } from '../../core/image/pixels.js'
import { isKeyed } from '../../core/image/planes.js'

/** With room for a JPEG's noise. */
const MAGENTA = { red: 255, green: 0, blue: 255, tolerance: 24 }
const GREY_TOLERANCE = 8

/** How many pixels of a picture are looked at, about. */
const SAMPLES = 2 ** 16

const warned = /* @__PURE__ */ new WeakSet<Pixels>()

/** Warns, once for a picture, where it loads as solid land for want of an option. Nothing is ever guessed. */
export function warnOfMissingOption(image: Pixels | null, { mask, format = 'alpha', colorKey }: ImageOptions): void {
  const picture = mask ?? image!
  if (format !== 'alpha' || colorKey !== undefined || warned.has(picture)) return
  const advice = adviceFor(picture, mask ? 'mask' : 'src')
  if (!advice) return
  warned.add(picture)
  console.warn(`react-destructible-terrain: ${advice}`)
}

function adviceFor({ width, height, data }: Pixels, name: 'src' | 'mask'): string | null {
  const tones = { dark: 0, light: 0, middle: 0, coloured: 0 }
  // An odd step, so that it does not follow columns.
  for (let at = 0, step = 4 * (Math.floor((width * height) / SAMPLES) | 1); at < data.length; at += step) {
    if (data[at + 3] < 255) return null
    const [low, high] = [Math.min(data[at], data[at + 1], data[at + 2]), Math.max(data[at], data[at + 1], data[at + 2])]
    tones[high - low > GREY_TOLERANCE ? 'coloured' : high < 32 ? 'dark' : low > 223 ? 'light' : 'middle']++
  }
  const corners = [0, width - 1, width * (height - 1), width * height - 1]
  if (name === 'src' && corners.some((corner) => isKeyed(data, 4 * corner, MAGENTA))) {
    return 'src has no transparency and a magenta corner, so its sky is land. To make it air, set colorKey="#ff00ff".'
  }
  const { dark, light, middle, coloured } = tones
  const twoTone = dark > 0 && light > 0 && dark + light > 9 * middle
  const isSilhouette = coloured === 0 && (name === 'src' ? twoTone : Math.max(dark, light) < dark + light + middle)
  return isSilhouette
    ? `${name} is grey and opaque, so it makes no air. Say which is land with format="white" or format="black".`
    : null
}
