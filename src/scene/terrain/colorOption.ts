import { Color } from 'three'
import { invalid } from '../../core/arguments.js'
import { isColor, USABLE_COLOR } from '../../core/color.js'

export type ColorOption = string | number | Color

export function isColorOption(value: unknown): value is ColorOption {
  return value instanceof Color || Number.isFinite(value) || (typeof value === 'string' && isColor(value))
}

export function colorOption(name: string, value: ColorOption): ColorOption {
  if (!isColorOption(value)) throw invalid(name, USABLE_COLOR, value)
  return value
}
