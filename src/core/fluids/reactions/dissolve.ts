import type { Transition } from '../../edit/change.js'
import { scaling } from '../../geometry/affine.js'
import { padBounds } from '../../geometry/bounds.js'
import { columnOf, rowOf, type ChunkKey } from '../../land/chunkKey.js'
import { keysTouching } from '../../land/land.js'
import { wallsOf } from '../../land/walls.js'
import { UNITS } from '../../units.js'
import type { Contents } from '../Contents.js'
import { followLand } from '../followLand.js'
import type { OwnEdits } from '../OwnEdits.js'
import { Bite } from './Bite.js'
import type { Solvent } from './Chemistry.js'
import { spend } from './spend.js'

/** After a tick. Returns the transitions that the land must now make, and which the fluid has already followed. */
export function dissolve(contents: Contents, edits: OwnEdits): Transition[] {
  return contents.chemistry.solvents.flatMap((solvent) =>
    dueChunks(contents, solvent).flatMap((key) => {
      const bite = new Bite(contents, solvent, edits.rules, wallsOf(contents.air.land, key), scaling(1))
      if (bite.region.length === 0) return []
      const by = contents.kinds[solvent.kind].name
      const transition = edits.attempt(contents, by, { kind: 'carve', ...bite.options }, bite.region)
      if (!transition?.change.bounds) return []
      spend(contents, solvent.kind, bite.takesFor(transition.change.area))
      followLand(contents, transition.after)
      return transition
    }),
  )
}

/** The chunks near a solvent that is awake take turns. */
function dueChunks({ awake, air, grid, ticks }: Contents, { kind, every }: Solvent): ChunkKey[] {
  const due = new Set<ChunkKey>()
  for (const pool of awake) {
    if (pool.amounts[kind] === 0) continue
    const { column } = pool.shaft
    const layer = grid.boundsOf({ from: column, to: column, low: pool.bottom(kind), high: pool.top(kind) })
    for (const key of keysTouching(air.land, padBounds(layer, (grid.cellSize + 1) * UNITS)))
      if ((ticks + 2 * columnOf(key) + rowOf(key)) % every === 0) due.add(key)
  }
  return [...due].sort((a, b) => a - b)
}
