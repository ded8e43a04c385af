import { Color, SRGBColorSpace, type ColorRepresentation } from 'three'
import { parseColor, type Rgba } from '../core/color.js'

const MATERIAL_COLORS: Record<string, string> = {
  soil: '#96653b',
  object: '#c2a06c',
  ice: '#aee3f5',
  rubber: '#5cc46a',
  rock: '#70747e',
}

/** What a material looks like where nothing else says. Users' own materials are a neutral grey. */
export function materialColor(name: string): string {
  return Object.hasOwn(MATERIAL_COLORS, name) ? MATERIAL_COLORS[name] : '#9aa0a8'
}

/** The shaders mix in sRGB, as image editors do, and convert once at the end. A string must pass `isColor`. */
export function toSrgb(color: ColorRepresentation): Rgba {
  if (typeof color === 'string') return parseColor(color)!
  const { r, g, b } = new Color(color).getRGB(new Color(), SRGBColorSpace)
  return [r, g, b, 1]
}

export function premultiplied([red, green, blue, alpha]: Rgba): Rgba {
  return [red * alpha, green * alpha, blue * alpha, alpha]
}
