import { hexColor, oneOf, wholeNumber } from '../arguments.js'
import type { TerrainOptions } from '../rules.js'
import { SOLID } from './BytePlane.js'
import { checkPixels, type Pixels } from './pixels.js'

export interface ImageOptions extends TerrainOptions {
  /**
   * An image that says which material is where, by `maskColor`. Where it is transparent there is air. One of another
   * size is stretched if it has the image's proportions, and with `'hedgewars'` is centred on the bottom instead.
   */
  mask?: Pixels
  /**
   * How to tell land from air. `'alpha'`: by `alphaThreshold`. `'hedgewars'`: any alpha above 0 is land.
   * `'worms'`: the transparent palette entry is air, or else the first pure black one.
   * `'white'` and `'black'`: that colour is land, in the mask where there is one and else in the image.
   * @default alpha
   */
  format?: 'alpha' | 'hedgewars' | 'worms' | 'white' | 'black'
  /** The least alpha, from 1 to 255, that is land. @default 128, or 1 for `'hedgewars'` */
  alphaThreshold?: number
  /**
   * A `#rrggbb` that counts as air and is not drawn. `tolerance` is the most that a channel may differ from it, from 0
   * (the default) to 255.
   */
  colorKey?: string | { color: string; tolerance?: number }
}

export type Format = NonNullable<ImageOptions['format']>

/** Each from 0 to 255. */
export interface ColorKey {
  red: number
  green: number
  blue: number
  tolerance: number
}

const FORMATS = ['alpha', 'hedgewars', 'worms', 'white', 'black'] as const

export function checkImageOptions({ format: given, alphaThreshold, colorKey, mask }: ImageOptions) {
  const format = oneOf('format', given ?? 'alpha', FORMATS, 'unknown-format')
  return {
    format,
    threshold: wholeNumber('alphaThreshold', alphaThreshold ?? (format === 'hedgewars' ? 1 : SOLID), 1, 255),
    colorKey: colorKey === undefined ? undefined : checkColorKey(colorKey),
    mask: mask === undefined ? undefined : checkPixels('mask', mask),
  }
}

export function isGrey(format: Format): format is 'white' | 'black' {
  return format === 'white' || format === 'black'
}

function checkColorKey(key: NonNullable<ImageOptions['colorKey']>): ColorKey {
  const isObject = typeof key === 'object' && key !== null
  const value = parseInt((isObject ? hexColor('colorKey.color', key.color) : hexColor('colorKey', key)).slice(1), 16)
  const tolerance = wholeNumber('colorKey.tolerance', isObject ? (key.tolerance ?? 0) : 0, 0, 255)
  return { red: value >> 16, green: (value >> 8) & 255, blue: value & 255, tolerance }
}
