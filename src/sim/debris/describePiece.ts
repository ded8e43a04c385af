import { balanced } from '../../core/edit/applyEdit.js'
import { TerrainError } from '../../core/errors.js'
import { filledChunks } from '../../core/land/land.js'
import { addAreas } from '../../core/land/layers.js'
import { memoize } from '../../core/memoize.js'
import { byMaterialName } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import type { Body } from '../../physics/rapier.js'
import type { DebrisPiece } from './Debris.js'
import type { DebrisSet } from './DebrisSet.js'
import type { Piece } from './Piece.js'

const materialsOf = /* @__PURE__ */ memoize(({ land, rules }: State) => {
  const areas = rules.materials.map(() => 0)
  for (const chunk of filledChunks(land)) addAreas(areas, chunk.materials, chunk.land)
  return byMaterialName(rules, balanced(areas, land.area))
})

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
    get byMaterial() {
      return materialsOf(piece.state)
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
