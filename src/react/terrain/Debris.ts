import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D } from 'three'
import { objectOfPiece } from '../../scene/terrain/PieceView.js'
import type { DebrisPiece } from '../../sim/debris/Debris.js'
import { describePiece } from '../../sim/debris/describePiece.js'
import type { Piece } from '../../sim/debris/Piece.js'
import type { Level } from '../../sim/level/Level.js'

/** A piece of land that has become a body in a scene. */
export interface Debris extends DebrisPiece<RapierRigidBody> {
  /** Follows the body. It leaves the scene when the piece is removed. */
  object: Object3D
}

export function debrisOf(piece: Piece, level: Level): Debris {
  return Object.assign(describePiece(piece, level.debris.set), { object: objectOfPiece(piece) })
}
