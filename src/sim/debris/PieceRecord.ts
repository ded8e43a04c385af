import { compose, determinant, transformPoint, transformVector, type Affine } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import type { Land } from '../../core/land/land.js'
import { spaceFromUnits, type Space } from '../../core/space.js'
import { STILL, type Carrier } from './phases.js'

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

/** From the world to the map, whose space there is `map`. */
export function recordOf(
  piece: Pick<PieceRecord, 'id' | 'land' | 'pivot'>,
  { space, z, moves }: Carrier,
  map: Space,
): PieceRecord {
  const origin = { ...transformPoint(space.fromUnits, piece.pivot.x, piece.pivot.y), z }
  const { velocity, spin } = !('with' in moves)
    ? moves
    : moves.with
      ? { velocity: moves.with.velocityAtPoint(origin), spin: moves.with.angvel().z }
      : STILL
  return {
    ...piece,
    toMap: compose(map.toUnits, space.fromUnits),
    velocity: transformVector(map.toUnits, velocity.x, velocity.y),
    spin: spin * Math.sign(determinant(map.toUnits)),
  }
}

/** The way back. */
export function carrierOf({ toMap, velocity, spin }: PieceRecord, { fromUnits }: Space, z: number): Carrier {
  const moves = {
    velocity: transformVector(fromUnits, velocity.x, velocity.y),
    spin: spin * Math.sign(determinant(fromUnits)),
  }
  return { space: spaceFromUnits(compose(fromUnits, toMap)), z, moves }
}
