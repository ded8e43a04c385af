import { traceCorners } from '../field/traceCorners.js'
import { padBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { CellMask, cellsIn, CENTRE } from '../geometry/CellMask.js'
import { regionBounds, type Region } from '../geometry/ring.js'
import type { Wear } from '../land/chunk.js'
import { UNITS } from '../units.js'
import { spend } from '../work.js'
import { rewritten } from './wear.js'

/** What one hit does to one material in one chunk. */
export interface Wearing {
  wear: Wear
  /** Where the damage has reached the health. It may reach past the land that was hit. */
  broken: Region | 'all' | 'none'
}

/** How each of the four pixels nearest to a corner counts along an axis. It rounds the pixels' steps off. */
const BLUR = [1, 3, 3, 1]

/** Deals damage where `shape` has hit the land `hurt`, in the chunk within `bounds`. The amounts are as they are stored. */
export function strike(
  before: Wear,
  bounds: Bounds,
  shape: Region,
  hurt: Region,
  { damage, health }: { damage: number; health: number },
): Wearing {
  const area = cellsIn(sharedBounds(regionBounds(hurt), bounds), UNITS)
  const [aim, land] = [new CellMask(shape, UNITS, padBounds(area, 1)), new CellMask(hurt, UNITS, area)]
  // 1 where a pixel breaks, and −1 where it holds. The margin lets the blur read past the area.
  const around = padBounds(area, 4)
  const width = around.maxX - around.minX
  const fates = new Int8Array(width * (around.maxY - around.minY))
  const indexOf = (x: number, y: number) => (y - around.minY) * width + x - around.minX
  spend(fates.length / 32)
  let [breaks, holds] = [false, false]
  const wear = rewritten(before, area, (old, x, y) => {
    if (!land.at(x, y) || !isHit(aim, x, y)) return old
    const sum = Math.min(health, old + damage)
    fates[indexOf(x, y)] = sum < health ? -1 : 1
    if (sum < health) holds = true
    else breaks = true
    return sum
  })
  if (!breaks || !holds) return { wear, broken: breaks ? 'all' : 'none' }
  const broken = traceCorners(padBounds(area, 2), UNITS, 0.4 * UNITS, (x, y) => {
    let sum = 0
    for (let row = 0, at = indexOf(x - 2, y - 2); row < 4; row++, at += width)
      sum += BLUR[row] * (fates[at] + 3 * (fates[at + 1] + fates[at + 2]) + fates[at + 3])
    return sum
  })
  return { wear, broken }
}

/** A shape hits the pixels whose centres it holds. Where it is too thin for that, it hits those that it touches. */
function isHit(aim: CellMask, x: number, y: number): boolean {
  const own = aim.at(x, y)
  if (own === 0 || own & CENTRE) return own > 0
  for (let near = 0; near < 9; near++)
    if (aim.at(x - 1 + (near % 3), y - 1 + Math.floor(near / 3)) & CENTRE) return false
  return true
}
