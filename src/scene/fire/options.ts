import type { Color } from 'three'
import { oneOf } from '../../core/arguments.js'
import type { Rgba } from '../../core/color.js'
import { toSrgb } from '../../render/colors.js'
import { checkFireOptions, type FireOptions } from '../../sim/fire/options.js'
import { colorOption } from '../terrain/colorOption.js'

export interface TerrainFireProps extends FireOptions {
  /** Of the flames and the glow. Their hottest part is paler. @default #ff6a14 */
  color?: string | number | Color
  /** Whether fire smokes, and steams where it is put out. @default true */
  smoke?: boolean
}

export interface FireSettings extends Required<FireOptions> {
  color: Rgba
  smoke: boolean
}

export function fireSettingsOf(props: TerrainFireProps): FireSettings {
  const options = checkFireOptions(props)
  const { color = '#ff6a14', smoke = true } = props
  return { ...options, color: toSrgb(colorOption('color', color)), smoke: oneOf('smoke', smoke, [true, false]) }
}
