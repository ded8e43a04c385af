import { boundsTouch, padBounds, segmentNear, type Bounds } from '../geometry/bounds.js'
import { difference } from '../geometry/clip.js'
import { dropFarVertices } from '../geometry/crop.js'
import { surroundings } from '../geometry/grow.js'
import { contains, forEachEdge, regionArea, regionBounds, type Region, type Ring } from '../geometry/ring.js'
import { AIR, snapToBorder, withLand, type Chunk, type Scars } from '../land/chunk.js'
import { chunkBounds, chunksIn, withChunks, type Land } from '../land/land.js'
import { materialRegion } from '../land/layers.js'
import { inheritScars } from '../land/scars.js'
import { MAX_OUTLINE_WIDTH } from '../limits.js'
import { AREA_UNITS, UNITS } from '../units.js'
import { NEW_EDGE, smoothJoins } from './smoothJoins.js'

/** Repeating a cut shaves a little more off through rounding. Less than this, with no new edge, is no change. */
const SHAVING = AREA_UNITS / 2

export type Resists = (material: number) => boolean

/** The chunks that change when `region` is cut out of the land. */
export function carveChunks(land: Land, region: Region, resists: Resists): Map<number, Chunk> {
  const carved = new Map<number, Chunk>()
  for (const index of chunksIn(land, regionBounds(region))) {
    const chunk = land.chunks[index]
    if (chunk.land.length === 0) continue
    const bounds = chunkBounds(land, index)
    const result = carveChunk(chunk, bounds, dropFarVertices(region, padBounds(bounds, UNITS)), resists)
    if (result !== chunk) carved.set(index, result)
  }
  return carved
}

function carveChunk(chunk: Chunk, bounds: Bounds, shape: Region, resists: Resists): Chunk {
  if (shape.length === 0) return chunk
  const resisting = materialRegion(chunk, resists, shape)
  if (resisting.length === 0 && !hasEdgeNear(shape, bounds)) {
    return contains(shape, bounds.minX, bounds.minY) ? AIR : chunk
  }
  const cutter = difference(shape, resisting)
  if (cutter.length === 0) return chunk

  // Only the rings that the cutter can touch go through Clipper.
  const reach = regionBounds(cutter)
  const near: { land: Ring[]; scars: Scars[] } = { land: [], scars: [] }
  const far: typeof near = { land: [], scars: [] }
  chunk.land.forEach((ring, i) => {
    const group = boundsTouch(regionBounds([ring]), reach) ? near : far
    group.land.push(ring)
    group.scars.push(chunk.scars[i])
  })
  if (!hasEdgeNear(near.land, reach) && !contains(near.land, reach.minX, reach.minY)) return chunk

  const cut = snapToBorder(difference(near.land, cutter), bounds)
  // The bared face of a material that resisted is no scar.
  const scars = inheritScars(cut, [...near.land, ...resisting], near.scars, NEW_EDGE)
  const removed = regionArea(near.land) - regionArea(cut)
  if (removed <= 0 || (removed < SHAVING && !scars.some((ring) => ring.includes(NEW_EDGE)))) return chunk

  const smoothed = smoothJoins(cut, scars, far.land, bounds, removed)
  return withLand(chunk, [...far.land, ...smoothed.land], [...far.scars, ...smoothed.scars])
}

function hasEdgeNear(region: Region, bounds: Bounds): boolean {
  let found = false
  forEachEdge(region, (ax, ay, bx, by) => (found ||= segmentNear(bounds, ax, ay, bx, by)))
  return found
}

/** Lets outlines show again on built land within their reach of a carve. */
export function weather(land: Land, region: Region): Land {
  const reach = MAX_OUTLINE_WIDTH * UNITS
  const built = chunksIn(land, padBounds(regionBounds(region), reach)).filter((i) => land.chunks[i].fresh.length > 0)
  if (built.length === 0) return land
  const around = surroundings(region, reach)
  const chunks = new Map<number, Chunk>()
  for (const index of built) {
    const chunk = land.chunks[index]
    const fresh = difference(chunk.fresh, around)
    if (regionArea(chunk.fresh) - regionArea(fresh) > 0) chunks.set(index, { ...chunk, fresh })
  }
  return withChunks(land, chunks)
}
