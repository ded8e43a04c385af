import { attemptEdit } from '../../core/edit/attemptEdit.js'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { isNearFluid } from '../../core/fluids/queries.js'
import { Bite } from '../../core/fluids/reactions/Bite.js'
import { transformPoint } from '../../core/geometry/affine.js'
import { length } from '../../core/geometry/point.js'
import { filledKeys } from '../../core/land/land.js'
import { wallsOf } from '../../core/land/walls.js'
import type { Space } from '../../core/space.js'
import { UNITS } from '../../core/units.js'
import type { DebrisSet } from '../debris/DebrisSet.js'

/** Lets solvents eat the pieces whose turn it is at a tick. What they spend keeps them awake. `map` is the terrain's space. */
export function dissolveDebris(fluids: FluidModel, set: DebrisSet, map: Space, tick: number): void {
  const { contents } = fluids
  for (const solvent of contents.chemistry.solvents) {
    for (const piece of [...set.pieces]) {
      if ((tick + piece.id) % solvent.every !== 0) continue
      const { land, rules } = piece.state
      const toMap = piece.toMap(map)
      const { minX, minY, maxX, maxY } = piece.bounds
      const { x, y } = transformPoint(toMap, ((minX + maxX) / 2) * UNITS, ((minY + maxY) / 2) * UNITS)
      if (!isNearFluid(contents, x / UNITS, y / UNITS, length(maxX - minX, maxY - minY) / 2 + 8)) continue
      const walls = filledKeys(land).flatMap((key) => wallsOf(land, key))
      const bite = new Bite(contents, solvent, rules, walls, toMap)
      if (bite.region.length === 0) continue
      const by = contents.kinds[solvent.kind].name
      const transition = attemptEdit(piece.carvable, by, { kind: 'carve', ...bite.options }, bite.region)
      if (!transition?.change.bounds) continue
      set.commit(piece, transition)
      fluids.spend(solvent.kind, bite.takesFor(transition.change.area))
    }
  }
}
