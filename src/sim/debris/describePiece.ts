import { TerrainError } from '../../core/errors.js'
import { memoize } from '../../core/memoize.js'
import type { WorldDebris } from './Debris.js'
import type { DebrisSet } from './DebrisSet.js'
import type { Piece } from './Piece.js'

/** A piece as users hold it: always the same object. */
export const describePiece = /* @__PURE__ */ memoize((piece: Piece, set: DebrisSet): WorldDebris => {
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
    // Another one after the terrain was hidden, or its world restored.
    get body() {
      return piece.body
    },
    remove() {
      if (set.follows)
        throw new TerrainError('invalid-argument', 'This level follows a host, so only the host can remove debris.')
      set.remove(piece, 'removed')
      set.announce()
    },
  }
})
