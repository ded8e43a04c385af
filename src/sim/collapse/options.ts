import { invalid, nonNegative, object, upperBound } from '../../core/arguments.js'
import type { Point } from '../../core/geometry/point.js'
import { readOptions, type Checked } from '../../core/optionTable.js'
import { listener } from '../level/options.js'

/** Land has begun to give way. */
export interface Crack {
  /** The middle of one of its necks, in world units. */
  point: Point
  /** Of the part that is about to fall, in px². */
  area: number
}

export interface CollapseOptions {
  /** The seconds that a neck cracks before it breaks, up to 3,600. @default 0.5 */
  delay?: number
  /** Once for each part, when its necks begin to crack. */
  onCrack?: (crack: Crack) => void
  /** A piece that lands faster breaks up, in world units a second. @default never */
  shatterSpeed?: number
}

const COLLAPSE_OPTIONS = {
  delay(value = 0.5) {
    if (nonNegative('delay', value) > 3600) throw invalid('delay', 'at most 3600 seconds', value)
    return value
  },
  onCrack: /* @__PURE__ */ listener<(crack: Crack) => void>('onCrack'),
  shatterSpeed: (value = Infinity) => upperBound('shatterSpeed', value),
} satisfies Record<keyof CollapseOptions, unknown>

export type CollapseSettings = Checked<typeof COLLAPSE_OPTIONS>

export function checkCollapseOptions(options: CollapseOptions): CollapseSettings {
  return readOptions(COLLAPSE_OPTIONS, object('collapse', options))
}
