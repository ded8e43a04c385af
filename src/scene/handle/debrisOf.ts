import type { Body } from '../../physics/rapier.js'
import { describePiece } from '../../sim/debris/describePiece.js'
import type { Piece } from '../../sim/debris/Piece.js'
import type { Level } from '../../sim/level/Level.js'
import { objectOfPiece } from '../terrain/PieceView.js'
import type { SceneDebris } from './SceneHandle.js'

export function debrisOf(piece: Piece, level: Level): SceneDebris<Body> {
  return Object.assign(describePiece(piece, level.debris.set), { object: objectOfPiece(piece) })
}
