// What has happened to land that is still there: wear, charring and glow. Both renderers draw it from one small texture a tile.
import type { Rules } from '../../core/rules.js'

/** The map pixels along a texel. Its red is wear, its green charring and its blue heat. */
export const TEXEL = 2

export const CRACKS = {
  /** The map pixels from one to the next, and those after which the pattern repeats. */
  spacing: 16,
  period: 4096,
  /** Half the width of the widest, in map pixels. */
  width: 1.1,
}

/** In sRGB. */
export const CHARCOAL = [0.09, 0.07, 0.065] as const

export function canBeMarked({ materials }: Rules): boolean {
  return materials.some(({ health, burnSpeed }) => health || burnSpeed)
}
