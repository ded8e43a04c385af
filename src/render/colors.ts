import { Color, SRGBColorSpace, type ColorRepresentation } from 'three'
import { parseColor, type Rgba } from '../core/color.js'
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

/** The shaders mix in sRGB, as image editors do, and convert once at the end. A string must pass `isColor`. */
export function toSrgb(color: ColorRepresentation): Rgba {
  if (typeof color === 'string') return parseColor(color)!
  const { r, g, b } = new Color(color).getRGB(new Color(), SRGBColorSpace)
  return [r, g, b, 1]
}

export function premultiplied([red, green, blue, alpha]: Rgba): Rgba {
  return [red * alpha, green * alpha, blue * alpha, alpha]
}
