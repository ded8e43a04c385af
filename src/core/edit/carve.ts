import { padBounds, segmentNear, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { cleanCut } from '../geometry/cleanCut.js'
import { difference, intersection } from '../geometry/clip.js'
import { dropFarVertices } from '../geometry/crop.js'
import { checkCrossingsWith } from '../geometry/crossings.js'
import { grow, surroundings } from '../geometry/grow.js'
import { isThinnerThan, measuredArea } from '../geometry/measure.js'
import { polygonsOf } from '../geometry/polygons.js'
import { partNear, rework, reworkRegion, type Reworked } from '../geometry/rework.js'
import { contains, forEachEdge, regionArea, regionBounds, type Region } from '../geometry/ring.js'
import { AIR, withLand, type Chunk } from '../land/chunk.js'
import { fitsChunk, fitToChunk } from '../land/fit.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, withChunks, type Land } from '../land/land.js'
import { addAreas, layersNear, materialRegion, type Materials, type MaterialTest } from '../land/layers.js'
import { inheritScars } from '../land/scars.js'
import { MAX_OUTLINE_WIDTH } from '../limits.js'
import { AREA_UNITS, INVISIBLE, ROUNDING, UNITS } from '../units.js'
import { mended } from '../wear/wear.js'
import { spend } from '../work.js'
import type { Blow } from './Blow.js'
import { checkIntricacy } from './intricacy.js'
import { NEW_EDGE, smoothJoins } from './smoothJoins.js'

/** Repeating a cut shaves a little more off through rounding. Less than this, with no new edge, is no change. */
const SHAVING = AREA_UNITS / 2

/** The chunks that change when `region` is cut out of the land. `blow` keeps the count. */
export function carveChunks(land: Land, region: Region, blow: Blow): Map<ChunkKey, Chunk> {
  const carved = new Map<ChunkKey, Chunk>()
  const reach = regionBounds(region)
  for (const key of keysTouching(land, reach)) {
    const [chunk, bounds] = [chunkOf(land, key), chunkBounds(land, key)]
    const { minX, minY, maxX, maxY } = sharedBounds(reach, bounds)
    if (chunk.land.length === 0 || minX === maxX || minY === maxY) continue
    spend(16)
    const around = padBounds(bounds, UNITS)
    const shape = dropFarVertices(region, around)
    const result = shape.length === 0 ? chunk : hitChunk(chunk, bounds, shape, blow)
    if (result !== chunk) carved.set(key, checkIntricacy(chunk, result))
  }
  return carved
}

function hitChunk(before: Chunk, bounds: Bounds, aim: Region, blow: Blow): Chunk {
  const reach = sharedBounds(regionBounds(aim), padBounds(bounds, UNITS))
  const materials = layersNear(before.materials, reach)
  const { chunk, shape, spares } = blow.land(before, bounds, aim, reach, materials)
  const isSpared = shape.length === 0 || (spares(0) && materials.every(({ label }) => spares(label)))
  const cut = isSpared ? chunk : cutChunk(chunk, { bounds, reach, materials }, shape, spares, blow.removed)
  return cut === chunk ? cut : mended(cut, bounds, reach, cut.land, 'outside')
}

/** What goes is added to `areas`, by material. */
function cutChunk(
  chunk: Chunk,
  { bounds, reach, materials }: { bounds: Bounds; reach: Bounds; materials: Materials },
  shape: Region,
  resists: MaterialTest,
  areas: number[],
): Chunk {
  const labelled = materialRegion(materials, resists, padBounds(reach, UNITS))
  if (labelled.length === 0 && !hasEdgeNear(shape, bounds)) {
    if (!contains(shape, bounds.minX, bounds.minY)) return chunk
    addAreas(areas, materials, chunk.land)
    return AIR
  }

  const cut =
    (labelled.length === 0 && cutCleanly(chunk, bounds, shape, reach)) || clip(chunk, bounds, shape, reach, labelled)
  if (!cut || cut.removed <= 0) return chunk

  const { kept, made, removed } = cut
  if (materials.every(({ label }) => resists(label))) areas[0] += removed
  else addAreas(areas, materials, ...cut.gone())
  const smoothed = smoothJoins(made.rings, made.marks, kept.rings, bounds, removed)
  return withLand(chunk, kept.rings.concat(smoothed.land), kept.marks.concat(smoothed.scars))
}

/** A chunk's land after a cut. `removed` is in square clip units. */
interface Cut extends Reworked {
  removed: number
  /** What has gone is what these share. */
  gone(): Region[]
}

function cutCleanly({ land, scars }: Chunk, bounds: Bounds, shape: Region, reach: Bounds): Cut | null {
  const result = shape.length === 1 ? cleanCut(land, scars, shape[0], NEW_EDGE) : null
  if (!result || !fitsChunk(result.made.rings, bounds)) return null
  const { kept, made } = result
  const removed = measuredArea(land) - measuredArea(kept.rings) - measuredArea(made.rings)
  return { kept, made, removed, gone: () => [partNear(land, reach), shape] }
}

/** `labelled` is where the materials lie that resist. It is `null` for no change. */
function clip(chunk: Chunk, bounds: Bounds, shape: Region, reach: Bounds, labelled: Region): Cut | null {
  let removed = 0
  let gone = (): Region[] => []
  const result = rework(chunk.land, chunk.scars, reach, ({ rings: land, marks }) => {
    if (land.length === 0) return null
    checkCrossingsWith(land, shape)
    checkCrossingsWith(labelled, shape)
    const resisting = withoutInvisible(labelled, land)
    const cutter = difference(shape, resisting)
    if (cutter.length === 0) return null
    const rings = fitToChunk(difference(land, cutter), bounds)
    removed = regionArea(land) - regionArea(rings)
    if (removed <= 0) return null
    gone = () => [land, cutter]
    // The bared face of a material that resisted is no scar.
    const scars = inheritScars(rings, [...land, ...resisting], marks, NEW_EDGE)
    const shaved = removed < SHAVING && rings.length >= land.length && !scars.some((ring) => ring.includes(NEW_EDGE))
    return shaved ? null : { rings, marks: scars }
  })
  return result && { ...result, removed, gone }
}

/** Rounding leaves crumbs and hairlines of a material that was replaced or carved. They must not resist. */
function withoutInvisible(labelled: Region, land: Region): Region {
  if (labelled.length === 0) return labelled
  const invisible = polygonsOf(intersection(labelled, land)).filter((polygon) => isThinnerThan(INVISIBLE, polygon))
  return difference(labelled, grow(invisible.flat(), 2 * ROUNDING))
}

function hasEdgeNear(region: Region, bounds: Bounds): boolean {
  let found = false
  forEachEdge(region, (ax, ay, bx, by) => (found ||= segmentNear(bounds, ax, ay, bx, by)))
  return found
}

/** Lets outlines show again on built land within their reach of a carve. */
export function uncoverScars(land: Land, region: Region): Land {
  const distance = MAX_OUTLINE_WIDTH * UNITS
  const reach = padBounds(regionBounds(region), distance)
  const built = keysTouching(land, reach).filter((i) => chunkOf(land, i).fresh.length > 0)
  if (built.length === 0) return land
  const around = surroundings(region, distance)
  const chunks = new Map<ChunkKey, Chunk>()
  for (const key of built) {
    const chunk = chunkOf(land, key)
    const fresh = reworkRegion(chunk.fresh, reach, (part) => {
      const left = difference(part, around)
      return regionArea(left) < regionArea(part) ? left : null
    })
    if (fresh !== chunk.fresh) chunks.set(key, { ...chunk, fresh })
  }
  return withChunks(land, chunks)
}
