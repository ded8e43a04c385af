import type { Shape } from '../../core/edit/shapes.js'
import type { Fluids } from '../../core/fluids/Fluids.js'
import type { PointLike } from '../../core/geometry/point.js'

/** A level's fluids. Shapes, points and areas are in world units. */
export interface FluidsHandle {
  /** The same fluids, in map pixels. The level steps them. */
  readonly model: Fluids
  /** Fills the air in a shape with a kind, or else with water. Returns the area that it added. */
  pour(shape: Shape, kind?: string): number
  /** Takes one kind out of a shape, or else all. Returns the area that it took. */
  drain(shape: Shape, kind?: string): number
  /** The name of the kind at a point, or `null`. */
  at(point: PointLike): string | null
  /** The area of a kind, or else of water. Grains that have become land do not count. */
  amount(kind?: string): number
}
