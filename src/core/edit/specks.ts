import { boundsTouch, padBounds, type Bounds } from '../geometry/bounds.js'
import { isThinnerThan, measure, measuredArea, measuredBounds } from '../geometry/measure.js'
import { couldHold, pointBeside } from '../geometry/polygons.js'
import { divide } from '../geometry/rework.js'
import { contains, type Region, type Ring } from '../geometry/ring.js'
import { bordersOf, neighbour, spansOverlap } from '../land/borders.js'
import { withLand, type Chunk } from '../land/chunk.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, withChunks, type Land } from '../land/land.js'
import { addAreas, holds, layersNear, type MaterialTest } from '../land/layers.js'
import { AREA_UNITS, CHUNK_UNITS, INVISIBLE, UNITS } from '../units.js'
import { spend } from '../work.js'

const SPECK_AREA = 4 * AREA_UNITS

/** A sliver this thin, on average, is hardly drawn. A one-pixel rope is thicker. */
const SLIVER_WIDTH = UNITS / 3

/** Outer rings that are joined across seams, each with the key of its chunk. */
type Speck = Map<Ring, ChunkKey>

/**
 * Removes the loose specks and slivers that a carve left around `area`. Nobody sees them, and walkers trip on them.
 * What goes is added to `areas`, by material.
 */
export function dropSpecks(land: Land, area: Bounds, resists: MaterialTest, areas: number[]): Land {
  const reach = padBounds(area, UNITS)
  const seen = new Set<Ring>()
  const specks = new Map<ChunkKey, Set<Ring>>()
  for (const key of keysTouching(land, reach)) {
    for (const ring of chunkOf(land, key).land) {
      if (!boundsTouch(measure(ring), reach) || seen.has(ring) || !isTinyOuter(ring)) continue
      const speck = tinyWhole(land, key, ring, seen)
      if (!speck || !isLitter(land, speck, resists)) continue
      for (const [part, at] of speck) specks.set(at, (specks.get(at) ?? new Set()).add(part))
    }
  }
  return withChunks(
    land,
    new Map(Array.from(specks, ([key, rings]) => [key, without(chunkOf(land, key), rings, areas)])),
  )
}

function isTinyOuter(ring: Ring): boolean {
  const { area } = measure(ring)
  // No edge is longer than two sides of a chunk, which settles most rings without walking them.
  return area > 0 && 2 * area < SLIVER_WIDTH * ring.length * CHUNK_UNITS && isTiny([ring])
}

function isTiny(region: Region): boolean {
  return measuredArea(region) < SPECK_AREA || isThinnerThan(SLIVER_WIDTH, region)
}

/** All that is joined to a ring, if that is tiny. */
function tinyWhole(land: Land, firstKey: ChunkKey, first: Ring, seen: Set<Ring>): Speck | null {
  const whole: Speck = new Map([[first, firstKey]])
  for (const [ring, key] of whole) {
    if (!isTinyOuter(ring)) return null
    seen.add(ring)
    bordersOf([ring], chunkBounds(land, key)).forEach((spans, side) => {
      const next = spans.length === 0 ? null : neighbour(land, key, side)
      if (next === null) return
      spend(chunkOf(land, next).land.length / 16)
      for (const other of chunkOf(land, next).land) {
        if (!boundsTouch(measure(other), measure(ring))) continue
        if (spansOverlap(spans, bordersOf([other], chunkBounds(land, next))[side ^ 2])) whole.set(other, next)
      }
    })
  }
  return isTiny([...whole.keys()]) ? whole : null
}

/** Whether a speck is a carve's leftover. What was drawn small stays, and so does what resists. */
function isLitter(land: Land, speck: Speck, resists: MaterialTest): boolean {
  const parts = Array.from(speck, ([ring, key]) => ({ ring, chunk: chunkOf(land, key) }))
  spend(4 + parts[0].chunk.land.length / 256)
  if (isThinnerThan(INVISIBLE, [...speck.keys()])) return true
  const scarred = parts.some(({ ring, chunk }) => chunk.scars[chunk.land.indexOf(ring)].some(Boolean))
  return scarred && !parts.some(({ ring, chunk }) => holds(chunk, [ring], resists))
}

function without(chunk: Chunk, specks: ReadonlySet<Ring>, areas: number[]): Chunk {
  const outers = [...specks]
  spend((outers.length * (chunk.land.length - specks.size)) / 32)
  const isWithin = (ring: Ring) =>
    outers.some((outer) => {
      if (!couldHold(measure(outer), measure(ring))) return false
      const { x, y } = pointBeside(ring, 0.25)
      return contains([outer], x, y)
    })
  const { kept, taken } = divide(chunk.land, chunk.scars, (ring) => specks.has(ring) || isWithin(ring))
  addAreas(areas, layersNear(chunk.materials, measuredBounds(taken.rings)), taken.rings)
  return withLand(chunk, kept.rings, kept.marks)
}
