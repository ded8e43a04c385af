import { object, point } from '../arguments.js'
import type { PointLike } from '../geometry/point.js'
import { ringPoints } from '../geometry/ring.js'
import type { Pixels } from '../image/pixels.js'
import { traceImage } from '../image/traceImage.js'
import { runAtOnce } from '../job.js'
import { outlinesOf } from '../land/outlines.js'
import { UNITS } from '../units.js'
import { checkShape, type Shape } from './shapes.js'

export interface StampOptions {
  /** The sprite's width, in the units of `center`. The height follows. @default one map pixel to a sprite pixel */
  width?: number
  /** In radians, as for `box`. @default 0 */
  angle?: number
}

/**
 * The shape of a sprite's pixels with an alpha of at least 128. Each call traces the sprite, so to move one around
 * make it once and spread it: `{ ...girder, center, angle }`.
 */
export function stamp(pixels: Pixels, center: PointLike, options: StampOptions = {}): Shape {
  const { width, angle = 0 } = object('options', options)
  const { land } = runAtOnce(traceImage(pixels, {}))
  const outlines = outlinesOf(land).map((ring) => ringPoints(ring, 1 / UNITS))
  const sprite = { width: land.width, height: land.height, outlines }
  return checkShape({ type: 'stamp', center: point('center', center), width, angle, sprite })
}
