import { invalid, object } from '../arguments.js'
import { padBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { isThinnerThan } from '../geometry/measure.js'
import { clamp } from '../geometry/point.js'
import { polygonsOf } from '../geometry/polygons.js'
import { rectangleRing } from '../geometry/ring.js'
import { materialIndex } from '../rules.js'
import type { State } from '../state/state.js'
import { INVISIBLE, UNITS } from '../units.js'
import { pristineChunk, type Chunk } from './chunk.js'
import { fitToChunk } from './fit.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, chunkOf, emptyLand, keysTouching, mapBounds, onlyChunks, type Land } from './land.js'
import { materialRegion } from './layers.js'

export interface OutlineOptions {
  /** Only the land within this box, in map pixels, with its rings closed along the box. The cost follows the box. */
  bounds?: Bounds
  /** Only the land of the material with this name. */
  material?: string
}

/** The part of the land that the options pick, as a land of its own. */
export function chosenLand({ land, rules }: State, options: OutlineOptions): Land {
  const { bounds, material } = object('options', options)
  if (bounds === undefined && material === undefined) return land
  const box = bounds === undefined ? mapBounds(land) : checkBounds(bounds, land)
  const wanted = material === undefined ? null : materialIndex(rules, material)
  const chunks = new Map<ChunkKey, Chunk>()
  for (const key of keysTouching(land, box)) {
    const chunk = chunkOf(land, key)
    const square = chunkBounds(land, key)
    const shared = sharedBounds(square, box)
    if (chunk.land.length === 0 || shared.minX >= shared.maxX || shared.minY >= shared.maxY) continue
    let region = intersection(chunk.land, [rectangleRing(shared)])
    if (wanted !== null) {
      region = intersection(
        region,
        materialRegion(chunk.materials, (index) => index === wanted, padBounds(square, UNITS)),
      )
      // Where two materials meet, rounding can leave a hairline of a third.
      region = polygonsOf(region)
        .filter((polygon) => !isThinnerThan(INVISIBLE / 4, polygon))
        .flat()
    }
    chunks.set(key, pristineChunk(fitToChunk(region, square)))
  }
  return chunks.size > 0 ? onlyChunks(land, chunks) : emptyLand(1, 1)
}

/** Gives it in clip units, and within the map. */
function checkBounds(bounds: Bounds, { width, height }: Land): Bounds {
  const { minX, minY, maxX, maxY } = object('bounds', bounds)
  if ([minX, minY, maxX, maxY].some((value) => typeof value !== 'number') || !(minX <= maxX && minY <= maxY)) {
    throw invalid('bounds', '{ minX, minY, maxX, maxY }, with no min over its max', bounds)
  }
  const on = (value: number, size: number) => Math.round(clamp(value, 0, size) * UNITS)
  return { minX: on(minX, width), minY: on(minY, height), maxX: on(maxX, width), maxY: on(maxY, height) }
}
