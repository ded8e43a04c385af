import { IRRESISTIBLE } from '../edit/attemptEdit.js'
import { traceCorners } from '../field/traceCorners.js'
import { include, noBounds, padBounds, sharedBounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'
import type { Region } from '../geometry/ring.js'
import type { Rules } from '../rules.js'
import { UNITS } from '../units.js'
import type { Blaze } from './Blaze.js'
import { ASH, type FirePatch } from './FirePatch.js'
import { burns, CELL, cellsOf, indexAt, isFuel } from './fuel.js'

/** In clip units. Each vertex is sent to every client. */
const TOLERANCE = 0.6 * UNITS

/** In cells: how far from the edge of the ash a cell can tell where that is. */
const FAR = 2

/** The fields of a carve that takes what burns, and nothing else. */
export function burning({ materials }: Rules) {
  return { ...IRRESISTIBLE, only: materials.filter(burns).map(({ name }) => name) }
}

/** The part of a patch's chunk that has burnt out since its last sweep. It holds no fuel that has not, and may hold anything else. */
export function ashIn(blaze: Blaze, patch: FirePatch): Region {
  const [fuel, burntOut] = [blaze.fuelIn(patch.key), blaze.terms.now - blaze.terms.burnTime]
  const found = noBounds()
  patch.forEachCaught(burntOut, (x, y, index) => isFuel(fuel[index]) && include(found, x, y))
  if (found.minX === Infinity) return []
  const own = cellsOf(patch.key)
  const cells = sharedBounds(padBounds({ ...found, maxX: found.maxX + 1, maxY: found.maxY + 1 }, 1), own)
  // The next chunk has no say, or a sliver would be left along the seam after this one has gone cold.
  const depthAt = (x: number, y: number) => {
    const index = indexAt(x, y)
    const isOwn = x >= own.minX && x < own.maxX && y >= own.minY && y < own.maxY
    if (!isOwn || !isFuel(fuel[index]) || patch.char[index] === ASH) return FAR
    return clamp((burntOut + 1 - patch.timeAt(index)) / blaze.paces[fuel[index]], -FAR, FAR)
  }
  return traceCorners(cells, CELL, TOLERANCE, (x, y) =>
    Math.min(depthAt(x - 1, y - 1), depthAt(x, y - 1), depthAt(x - 1, y), depthAt(x, y)),
  )
}

/** After the carve: forgets the cells that have no fuel, and ends those that have burnt out. A follower's burn until its host's carve. */
export function sweep(blaze: Blaze, patch: FirePatch): void {
  const { now, burnTime, isFenced } = blaze.terms
  const [fuel, burntOut] = [blaze.fuelIn(patch.key), isFenced ? -Infinity : now - burnTime]
  const { char, times } = patch
  patch.sweptAt = now
  for (let i = 0; i < char.length; i++) {
    const time = times ? times[i] : Infinity
    if (time === Infinity && char[i] === 0) continue
    if (isFuel(fuel[i]) && time > burntOut) continue
    char[i] = isFuel(fuel[i]) ? ASH : 0
    blaze.setTime(patch, i, Infinity)
  }
}
