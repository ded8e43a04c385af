import { Color, SRGBColorSpace, Vector3, type ColorRepresentation } from 'three'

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

/** Whether three can read a string as a colour. Anything else names a picture. */
export function isColor(text: string): boolean {
  return (
    /^(#([\da-f]{3}){1,2}|(rgb|hsl)a?\([\d\s.,%]+\))$/i.test(text) || Object.hasOwn(Color.NAMES, text.toLowerCase())
  )
}

/** The shaders mix in sRGB, as image editors do, and convert once at the end. */
export function toSrgb(color: ColorRepresentation, target = new Vector3()): Vector3 {
  const { r, g, b } = new Color(color).getRGB(new Color(), SRGBColorSpace)
  return target.set(r, g, b)
}
