import type { Bounds } from '../../core/geometry/bounds.js'

/** A square of the map that nobody had come near before. */
export interface DiscoveredSquare {
  /** In world units. */
  bounds: Bounds
  /** Squares are 512 map pixels wide, and count from the map's pixel 0. */
  column: number
  row: number
}
