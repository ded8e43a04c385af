import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D } from 'three'
import type { Island } from '../../core/edit/change.js'
import { objectOfPiece } from '../../scene/terrain/PieceView.js'
import { describePiece } from '../../sim/debris/describePiece.js'
import type { Piece } from '../../sim/debris/Piece.js'
import type { Level } from '../../sim/level/Level.js'

/** A piece of land that has become a body. Its outlines, area and bounds are what is left of it, in map pixels, where it came from. */
export interface Debris extends Island {
  /** The same after a save, and on every peer. */
  readonly id: number
  body: RapierRigidBody
  /** Follows the body. It leaves the scene when the piece is removed. */
  object: Object3D
  /** It leaves the handle's `debris` at once, and the scene with the next batch. */
  remove(): void
}

export function debrisOf(piece: Piece, level: Level): Debris {
  return Object.assign(describePiece(piece, level.debris.set), { object: objectOfPiece(piece) })
}
