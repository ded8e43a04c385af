import type { Affine } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import type { Land } from '../../core/land/land.js'

/** A piece at one moment. All is in the map's clip units, so it fits the terrain wherever that is, and at any width. */
export interface PieceRecord {
  readonly id: number
  /** Where it came from. */
  readonly land: Land
  /** The origin of its body, in the coordinates of `land`. */
  readonly pivot: Point
  /** From there to where it is. */
  readonly toMap: Affine
  /** Of its centre of mass, a second. */
  readonly velocity: Point
  /** In radians a second, clockwise on the map. */
  readonly spin: number
}

/** All of a level's debris at one moment, the oldest first. */
export interface DebrisRecord {
  readonly pieces: readonly PieceRecord[]
  readonly nextId: number
}
