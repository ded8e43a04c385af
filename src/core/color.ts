// The one rule for what a colour is. Paint layers, and so checksums, depend on it, which is why the parser is pinned.
import colorString from 'color-string'
import { clamp } from './geometry/point.js'

/** sRGB and alpha, each from 0 to 1, not premultiplied. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number]

/** A CSS colour in sRGB: a name, hex digits, `rgb()`, `hsl()` or `hwb()`. Any other text gives `null`. */
export function parseColor(text: string): Rgba | null {
  const color = colorString.get(text.trim())
  if (!color || color.value.some(Number.isNaN)) return null
  const [first, second, third, alpha = 1] = color.value
  if (color.model === 'rgb') return [first / 255, second / 255, third / 255, alpha]

  // Both other models mix a pure hue with grey.
  const sum = Math.max(100, second + third)
  const chroma = color.model === 'hwb' ? 1 - (second + third) / sum : (1 - Math.abs(third / 50 - 1)) * (second / 100)
  const grey = color.model === 'hwb' ? second / sum : third / 100 - chroma / 2
  const channel = (peak: number) => grey + chroma * clamp(Math.abs(((first - peak + 360) % 360) - 180) / 60 - 1, 0, 1)
  return [channel(0), channel(120), channel(240), alpha]
}

export function isColor(text: string): boolean {
  return parseColor(text) !== null
}

/** Whether a text is meant as a CSS colour, but is not one that `parseColor` reads. */
export function isUnusableColor(text: string): boolean {
  return (
    /^\s*(currentcolor\s*$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark|var)\()/i.test(text) &&
    !isColor(text)
  )
}

/** For the message that refuses one. */
export const USABLE_COLOR = 'a CSS colour (a name, hex digits, rgb, hsl or hwb)'
