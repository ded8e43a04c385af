import { object } from '../arguments.js'
import { padBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { intersection } from '../geometry/clip.js'
import { isThinnerThan } from '../geometry/measure.js'
import { polygonsOf } from '../geometry/polygons.js'
import { rectangleRing } from '../geometry/ring.js'
import { materialIndex } from '../rules.js'
import type { State } from '../state/state.js'
import { INVISIBLE, UNITS } from '../units.js'
import { pristineChunk, type Chunk } from './chunk.js'
import { fitToChunk } from './fit.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, chunkOf, emptyLand, keysTouching, onlyChunks, type Land } from './land.js'
import { materialRegion } from './layers.js'
import { windowOf } from './window.js'

export interface OutlineOptions {
  /** Only the land within this box, in map pixels, with its rings closed along the box. The cost follows the box. An endless map needs it. */
  bounds?: Bounds
  /** Only the land of the material with this name. */
  material?: string
}

/** The part of the land that the options pick, as a land of its own. */
export function chosenLand({ land, rules }: State, options: OutlineOptions): Land {
  const { bounds, material } = object('options', options)
  const box = windowOf('outlines', bounds, land)
  if (bounds === undefined && material === undefined) return land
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
