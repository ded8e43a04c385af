import type { Shape } from '../../core/edit/shapes.js'
import type { PointLike } from '../../core/geometry/point.js'

/** A level's fire: on its land, its debris and its fluids. Shapes and points are in world units. */
export interface FireHandle {
  /** Whether anything burns. */
  readonly burning: boolean
  /** Sets fire to what burns in a shape. Returns whether anything caught. */
  ignite(shape: Shape): boolean
  /** Puts out the fire in a shape. Returns whether there was any. */
  douse(shape: Shape): boolean
  /** Whether a point is in burning land or in its flames, which reach 4 map pixels around it and 16 above. */
  at(point: PointLike): boolean
}
