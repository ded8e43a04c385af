import { Color, SRGBColorSpace, type ColorRepresentation } from 'three'
import { isUnusableColor, parseColor, type Rgba } from '../core/color.js'
import type { Rules } from '../core/rules.js'

export const SOIL_COLOR = '#96653b'

const MATERIAL_COLORS: Record<string, string> = {
  soil: SOIL_COLOR,
  object: '#c2a06c',
  ice: '#aee3f5',
  rubber: '#5cc46a',
  rock: '#70747e',
}

/** What a material looks like where nothing else says. Users' own materials have their `maskColor`, or a neutral grey. */
export function materialColor(name: string, { materials }: Rules): string {
  if (Object.hasOwn(MATERIAL_COLORS, name)) return MATERIAL_COLORS[name]
  return materials.find((material) => material.name === name)?.maskColor ?? '#9aa0a8'
}

/** The shaders mix in sRGB, as image editors do, and convert once at the end. A string must be one that `cssColor` reads. */
export function toSrgb(color: ColorRepresentation): Rgba {
  if (typeof color === 'string') return cssColor(color)!
  const { r, g, b } = new Color(color).getRGB(new Color(), SRGBColorSpace)
  return [r, g, b, 1]
}

export function premultiplied([red, green, blue, alpha]: Rgba): Rgba {
  return [red * alpha, green * alpha, blue * alpha, alpha]
}

let pen: OffscreenCanvasRenderingContext2D | undefined

/** A colour that is only looked at may be any that the browser knows, such as `oklch()`. Any other text gives `null`. */
export function cssColor(text: string): Rgba | null {
  if (!isUnusableColor(text)) return parseColor(text)
  // These depend on an element, and a canvas would take them for black.
  if (/currentcolor|var\(|light-dark\(/i.test(text) || !CSS.supports('color', text)) return null
  pen ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
  pen.globalCompositeOperation = 'copy'
  pen.fillStyle = text
  pen.fillRect(0, 0, 1, 1)
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data
  return [red / 255, green / 255, blue / 255, alpha / 255]
}
