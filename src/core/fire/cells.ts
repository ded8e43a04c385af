// What is done to many cells of a fire at once.
import { boundsTouch, padBounds, scaleBounds } from '../geometry/bounds.js'
import { CellMask, EDGE } from '../geometry/CellMask.js'
import { regionBounds, type Region } from '../geometry/ring.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkOf, keysTouching } from '../land/land.js'
import { checkCount } from '../limits.js'
import { AROUND_X, AROUND_Y, MAX_BURNING, type Blaze } from './Blaze.js'
import { CELL, cellsOf, fuelsIn } from './fuel.js'

/**
 * Checks that a region is not too large to light, and returns a function that does and says whether anything caught.
 * `margin` is how many cells around it catch too.
 */
export function prepareIgnite(blaze: Blaze, region: Region, margin: number): () => boolean {
  const under = keysUnder(blaze, region)
  const keys = under.filter((key) => fuelsIn(chunkOf(blaze.land, key), blaze.rules).length > 0)
  checkCount('chunks of 128 px to set fire to at once', keys.length, MAX_BURNING, 'Use a smaller shape.')
  return () =>
    forEachCell(margin > 0 ? under : keys, region, (x, y, cover) => {
      const reach = cover & EDGE ? margin : 0
      let hasCaught = false
      for (let down = -reach; down <= reach; down++)
        for (let right = -reach; right <= reach; right++) if (blaze.light(x + right, y + down)) hasCaught = true
      return hasCaught
    })
}

/** Returns whether anything was burning. */
export function douse(blaze: Blaze, region: Region): boolean {
  const bounds = regionBounds(region)
  const keys = [...blaze.hot].map(({ key }) => key).sort((a, b) => a - b)
  const isNear = (key: ChunkKey) => boundsTouch(scaleBounds(cellsOf(key), CELL), bounds)
  return forEachCell(keys.filter(isNear), region, (x, y) => blaze.putOut(x, y))
}

/** Water has reached some cells. It soaks through all that burns behind them, or the fire would go on under a wet skin. */
export function quench(blaze: Blaze, wet: readonly (readonly [x: number, y: number])[]): void {
  const crossings = wet.map(([x, y]) => blaze.terms.burnTime / blaze.paces[blaze.fuelAt(x, y)])
  const seen = new Set<string>()
  let front = wet
  for (let depth = 4 + Math.max(...crossings); depth > 0 && front.length > 0; depth--) {
    const next: [number, number][] = []
    for (const [x, y] of front) {
      blaze.putOut(x, y)
      for (let way = 0; way < 8; way++) {
        const cell: [number, number] = [x + AROUND_X[way], y + AROUND_Y[way]]
        if (blaze.ageAt(...cell) >= 0 && seen.size < seen.add(cell.join()).size) next.push(cell)
      }
    }
    front = next
  }
}

function keysUnder({ land }: Blaze, region: Region): ChunkKey[] {
  return region.length === 0 ? [] : keysTouching(land, padBounds(regionBounds(region), -0.5))
}

/** Returns whether any visit did. */
function forEachCell(
  keys: readonly ChunkKey[],
  region: Region,
  visit: (x: number, y: number, cover: number) => boolean,
): boolean {
  let any = false
  for (const key of keys) {
    const { cells, values } = new CellMask(region, CELL, cellsOf(key))
    for (let i = 0; i < values.length; i++)
      if (values[i] && visit(cells.minX + (i & 63), cells.minY + (i >> 6), values[i])) any = true
  }
  return any
}
