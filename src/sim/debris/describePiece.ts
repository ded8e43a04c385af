import { TerrainError } from '../../core/errors.js'
import { memoize } from '../../core/memoize.js'
import type { Body } from '../../physics/rapier.js'
import type { DebrisPiece } from './Debris.js'
import type { DebrisSet } from './DebrisSet.js'
import type { Piece } from './Piece.js'

/** A piece as users hold it: always the same object. */
export const describePiece = /* @__PURE__ */ memoize((piece: Piece, set: DebrisSet): DebrisPiece<Body> => {
  return {
    id: piece.id,
    get outlines() {
      return piece.island.outlines
    },
    get area() {
      return piece.island.area
    },
    get bounds() {
      return piece.island.bounds
    },
    // Another one after the terrain was hidden, or its world restored. A call on a dead one would break the whole world.
    get body() {
      const { phase, departure } = piece
      const body = phase.name === 'live' && phase.physics.liveBody
      if (body) return body
      const cause = departure ? `has gone (${departure})` : 'is not in the world'
      const remedy = "Forget it in onDebrisRemove, or use only what the handle's debris lists."
      throw new TerrainError('invalid-argument', `Piece ${piece.id} of debris ${cause}, so it has no body. ${remedy}`)
    },
    remove: () => set.discard(piece),
  }
})
