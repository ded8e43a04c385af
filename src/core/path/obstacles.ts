import { padBounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { isThinnerThan, measuredBounds } from '../geometry/measure.js'
import type { Region } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { materialRegion } from '../land/layers.js'
import { memoize } from '../memoize.js'
import { resistsAt, type Rules } from '../rules.js'
import { INVISIBLE, UNITS } from '../units.js'

export const allLand = (chunk: Chunk): Region => chunk.land

/** Returns a function that gives the land of a chunk that `power` cannot dig. */
export function hardLand(rules: Rules, power: number): (chunk: Chunk) => Region {
  const resists = resistsAt(rules, power)
  return memoize(({ land, materials }: Chunk) => {
    if (land.length === 0) return land
    const hard = intersection(land, materialRegion(materials, resists, padBounds(measuredBounds(land), UNITS)))
    return hard.filter((ring) => !isThinnerThan(INVISIBLE, [ring]))
  })
}
