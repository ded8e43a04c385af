// The one rule for what a colour is. Paint layers, and so checksums, depend on it, so it is not left to a library or a
// browser, which would differ between peers.
import names from 'color-name'
import { clamp } from './geometry/point.js'

/** sRGB and alpha, each from 0 to 1, not premultiplied. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number]

/** A CSS colour in sRGB: a name, hex digits, `rgb()`, `hsl()` or `hwb()`. Any other text gives `null`. */
export function parseColor(text: string): Rgba | null {
  const css = text
    .trim()
    .toLowerCase()
    .replace(/^transparent$/, '#0000')
  const digits = css.match(css.length > 5 ? /\w\w/g : /\w/g)
  const bytes = /^#([\da-f]{3,4}|([\da-f]{2}){3,4})$/.test(css)
    ? digits!.map((hex) => parseInt(hex.padEnd(2, hex), 16))
    : Object.hasOwn(names, css) && names[css as keyof typeof names]
  if (bytes) return [bytes[0] / 255, bytes[1] / 255, bytes[2] / 255, (bytes.at(3) ?? 255) / 255]

  const [, model, list = ''] = /^(rgb|hsl|hwb)a?\((.*)\)$/.exec(css.replace('deg', '')) ?? []
  const values = list.trim().split(/[\s,/]+/)
  if (values.length < 3 || values.length > 4 || !values.every((value) => /^[+-]?\d*\.?\d+%?$/.test(value))) return null
  const share = (value: string, whole: number) => clamp(parseFloat(value) / (value.endsWith('%') ? 100 : whole), 0, 1)
  const [first, second, third] = values.map((value) => share(value, model === 'rgb' ? 255 : 100))
  const alpha = share(values[3] ?? '1', 1)
  if (model === 'rgb') return [first, second, third, alpha]

  // Both other models mix a pure hue with grey.
  const sum = Math.max(1, second + third)
  const chroma = model === 'hwb' ? 1 - (second + third) / sum : (1 - Math.abs(2 * third - 1)) * second
  const grey = model === 'hwb' ? second / sum : third - chroma / 2
  const hue = (parseFloat(values[0]) % 360) + 720
  const channel = (peak: number) => grey + chroma * clamp(Math.abs(((hue - peak) % 360) - 180) / 60 - 1, 0, 1)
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
