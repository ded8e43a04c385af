import type { Contents } from '../../core/fluids/Contents.js'
import { Pool, Shaft } from '../../core/fluids/grid/Shaft.js'
import { overlap } from '../../core/fluids/grid/spans.js'
import { scaleBounds } from '../../core/geometry/bounds.js'
import { columnOf, keysIn, rowOf } from '../../core/land/chunkKey.js'
import { scramble } from '../../core/random.js'
import { UNITS } from '../../core/units.js'
import type { Sight } from '../view/Lookout.js'
import { cellsAcross, GUTTER, heightsOf, patchKey, squareOf, squaresIn, type Patch } from './patches.js'

/** One square's lakes at rest, and what had been taken from its columns when they were read. */
interface Reading {
  patches: Patch[]
  taken: unknown[]
}

/** Of the squares that do not show yet, so many with a lake are begun in one render. */
const AHEAD = 1

/** The patches of the squares that are looked at, with the lakes that rest there. Those are no pools, so some are made up for them. */
export class SightedPatches {
  /** Whether the last call left some for the next. */
  isBehind = false
  #readings = new Map<number, Reading>()

  /** `moving` are the patches of all that is no such lake. */
  among(contents: Contents, moving: ReadonlyMap<number, Patch>, sights: Iterable<Sight>): Map<number, Patch> {
    const patches = new Map<number, Patch>()
    const readings = new Map<number, Reading>()
    let begun = 0
    this.isBehind = false
    for (const { square, distance } of sights) {
      for (const key of keysIn(squaresIn(contents.grid, square))) {
        const [x, y] = [columnOf(key), rowOf(key)]
        const last = this.#readings.get(key)
        if (readings.has(key)) continue
        if (!last && distance > 0 && begun >= AHEAD) {
          this.isBehind = true
          continue
        }
        const reading = read(contents, x, y, last)
        readings.set(key, reading)
        // Looking may have had to make the land there, so even a dry square counts for a little.
        if (!last) begun += reading.patches.length > 0 ? 1 : 0.25
        contents.kinds.forEach((_, kind) => {
          const [still, own] = [reading.patches.find((patch) => patch.kind === kind), moving.get(patchKey(x, y, kind))]
          const both = still &&
            own && { ...own, pools: [...still.pools, ...own.pools], signature: still.signature ^ own.signature }
          const patch = both ?? still ?? own
          if (patch) patches.set(patchKey(x, y, kind), patch)
        })
      }
    }
    this.#readings = readings
    return patches
  }
}

function read({ air, grid, kinds, lakes }: Contents, x: number, y: number, last?: Reading): Reading {
  const cells = cellsAcross(grid)
  const place = { column: x * cells, row: y * cells }
  const columns = Array.from({ length: lakes ? cells + 2 * GUTTER : 0 }, (_, i) => place.column - GUTTER + i)
  const taken = columns.map((column) => lakes!.taken.get(column))
  if (last?.taken.length === taken.length && taken.every((spans, i) => spans === last.taken[i])) return last

  const patches: Patch[] = []
  const [low, high] = heightsOf(grid, place)
  const around = { ...scaleBounds(squareOf(grid, place), UNITS), minY: grid.yOf(high), maxY: grid.yOf(low) }
  for (const column of lakes?.isNear(around) ? columns : []) {
    for (const layer of lakes!.layers(column, low, high)) {
      const span = air.spans(column, low, high).find((each) => overlap(...each, layer.low, layer.high) > 0)
      if (!span) continue
      const shaft = new Shaft(column, Math.max(span[0], low), Math.min(span[1], high))
      shaft.gaps = [[], []]
      const pool = new Pool(shaft, layer.low, kinds.length)
      pool.add(layer.kind, layer.high - layer.low)
      pool.pressure = lakes!.levelOver(column, layer) - layer.high
      let patch = patches.find(({ kind }) => kind === layer.kind)
      if (!patch) patches.push((patch = { ...place, kind: layer.kind, pools: [], drops: [], signature: 0 }))
      patch.pools.push(pool)
      patch.signature = scramble(patch.signature + column + layer.low + 3 * layer.high)
    }
  }
  return { patches, taken }
}
