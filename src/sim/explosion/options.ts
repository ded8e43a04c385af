import { callable, finite, invalid, nonNegative, oneOf } from '../../core/arguments.js'
import { checkCarve, type CarveOptions } from '../../core/edit/edit.js'
import { checkShape, circle, type Shape } from '../../core/edit/shapes.js'
import { length, type Point } from '../../core/geometry/point.js'

/** The options of an explosion, but for the choice of terrain. */
export interface BlastOptions<Hit> extends CarveOptions {
  /** Of the crater, in world units. @default 1 */
  radius?: number
  /** A crater that is not round, relative to the point. */
  shape?: Shape
  /** `false` only pushes and reports, for a blast whose crater a server has made. @default true */
  carve?: boolean
  /** How far bodies feel it, in world units. @default twice the radius */
  reach?: number
  /** The exponent on 1 − distance / reach. 0 is full strength all the way. @default 1 */
  falloff?: number
  /** The change of speed at full strength, in world units a second, whatever a body weighs. @default 8 */
  knockback?: number
  /** Lets the land, as it was before the blast, shield bodies. @default false */
  cover?: boolean
  /** Sets fire to what burns in and just around the crater, on terrains that have fire. @default false */
  ignite?: boolean
  /** Once for each dynamic or kinematic body within reach, nearest first, in the next batch. */
  onHit?: (hit: Hit) => void
  /** After the last `onHit`, also when there was none. */
  onSettled?: (hits: Hit[]) => void
}

/** More would overflow Rapier's 32-bit floats. */
const MAX_KNOCKBACK = 1e6

/** `pixel` is the world size of a map pixel, which sets the size of a stamp that has no `width`. */
export function checkBlast<Hit>(options: BlastOptions<Hit>, pixel: number) {
  const { carve = true, cover = false, falloff = 1, knockback = 8, onHit, onSettled } = options
  const shape = options.shape ? checkShape(options.shape) : circle([0, 0], options.radius ?? 1)
  const radius = radiusOf(shape, pixel)
  if (Math.abs(finite('knockback', knockback)) > MAX_KNOCKBACK) {
    throw invalid('knockback', `at most ${MAX_KNOCKBACK}`, knockback)
  }
  return {
    shape,
    radius,
    carve,
    cover,
    ignite: oneOf('ignite', options.ignite ?? false, [true, false]),
    knockback,
    blow: checkCarve(options),
    reach: nonNegative('reach', options.reach ?? 2 * radius),
    falloff: nonNegative('falloff', falloff),
    onHit: onHit && callable('onHit', onHit),
    onSettled: onSettled && callable('onSettled', onSettled),
  }
}

/** How far a shape reaches from the origin. */
function radiusOf(shape: Shape, pixel: number): number {
  const far = ({ x, y }: Point) => length(x, y)
  switch (shape.type) {
    case 'circle':
      return far(shape.center) + shape.radius
    case 'capsule':
      return Math.max(far(shape.from), far(shape.to)) + shape.radius
    case 'box':
      return far(shape.center) + length(shape.width, shape.height) / 2
    case 'polygon':
      return Math.max(...shape.outline.map(far))
    case 'stamp': {
      const { width, height } = shape.sprite
      return far(shape.center) + (length(width, height) * (shape.width ?? width * pixel)) / width / 2
    }
  }
}
