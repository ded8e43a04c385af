import { Color } from 'three'
import { invalid } from '../../core/arguments.js'
import { cssColor } from '../../render/colors.js'

export type ColorOption = string | number | Color

/** For the message that refuses one. */
export const SHOWN_COLOR = 'a CSS colour that depends on no element'

export function isColorOption(value: unknown): value is ColorOption {
  return value instanceof Color || Number.isFinite(value) || (typeof value === 'string' && cssColor(value) !== null)
}

export function colorOption(name: string, value: ColorOption): ColorOption {
  if (!isColorOption(value)) throw invalid(name, SHOWN_COLOR, value)
  return value
}
