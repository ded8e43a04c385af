import { Color } from 'three'
import { invalid, nonNegative, oneOf } from '../../core/arguments.js'
import { isColor, isUnusableColor, USABLE_COLOR } from '../../core/color.js'
import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'
import type { Checked } from '../../core/optionTable.js'
import type { Style } from '../../render/land/Appearance.js'
import type { LevelSettings } from '../../sim/level/options.js'
import type { ImageSource } from '../loading/decodeImage.js'
import type { CollisionHandlers } from '../ScenePhysics.js'

type ColorOption = string | number | Color
type BackdropOption = boolean | ColorOption | ImageSource

/** The options of a terrain's picture that can change at no cost, each with its default and its check. */
export const STYLE_OPTIONS = {
  outlineColor(value: ColorOption = '#3b2415') {
    if (!isColorOption(value)) throw invalid('outlineColor', USABLE_COLOR, value)
    return value
  },
  outlineWidth(value = 4) {
    if (nonNegative('outlineWidth', value) <= MAX_OUTLINE_WIDTH) return value
    throw invalid('outlineWidth', `at most ${MAX_OUTLINE_WIDTH} map pixels`, value, 'limit-exceeded')
  },
  backdrop(value?: BackdropOption): Style['backdrop'] {
    if (typeof value === 'string' && isUnusableColor(value))
      throw invalid('backdrop', `a picture, or ${USABLE_COLOR}`, value)
    return isColorOption(value) ? { color: value } : value === true ? 'art' : value ? 'picture' : 'none'
  },
  debug: (value: Style['debug'] = false) => oneOf('debug', value, [true, false, 'art', 'holes', 'outlines'] as const),
}

/** A terrain's options in a scene, checked and with their defaults. */
export interface SceneSettings extends CollisionHandlers {
  level: LevelSettings
  style: Checked<typeof STYLE_OPTIONS>
}

export function backdropPicture(backdrop?: BackdropOption): ImageSource | undefined {
  return !backdrop || backdrop === true || isColorOption(backdrop) ? undefined : backdrop
}

function isColorOption(value: unknown): value is ColorOption {
  return value instanceof Color || Number.isFinite(value) || (typeof value === 'string' && isColor(value))
}
