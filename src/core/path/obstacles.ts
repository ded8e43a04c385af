import { padBounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { isThinnerThan, measuredBounds } from '../geometry/measure.js'
import type { Region } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { materialRegion, type MaterialTest } from '../land/layers.js'
import { memoize } from '../memoize.js'
import { INVISIBLE, UNITS } from '../units.js'

export const allLand = (chunk: Chunk): Region => chunk.land

/** Returns a function that gives the land of a chunk whose material resists. */
export function hardLand(resists: MaterialTest): (chunk: Chunk) => Region {
  return memoize(({ land, materials }: Chunk) => {
    if (land.length === 0) return land
    const hard = intersection(land, materialRegion(materials, resists, padBounds(measuredBounds(land), UNITS)))
    return hard.filter((ring) => !isThinnerThan(INVISIBLE, [ring]))
  })
}
