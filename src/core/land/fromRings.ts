import { list, oneOf, point } from '../arguments.js'
import { TerrainError } from '../errors.js'
import { padBounds, type Bounds } from '../geometry/bounds.js'
import { evenOdd, intersection, unionOfAll } from '../geometry/clip.js'
import { cropRing, dropFarVertices } from '../geometry/crop.js'
import type { PointLike } from '../geometry/point.js'
import { rectangleRing, vertexCount, type Region } from '../geometry/ring.js'
import { checkCount, checkSize, MAX_MAP_VERTICES } from '../limits.js'
import { UNITS } from '../units.js'
import { pristineChunk, type Chunk } from './chunk.js'
import { fitToChunk } from './fit.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, emptyLand, keysTouching, mapBounds, withChunks, type Land } from './land.js'

/** Checks a ring that the user gave, and flattens it to x, y, x, y… */
export function flattenRing(name: string, ring: readonly PointLike[]): number[] {
  if (list(name, ring).length < 3) {
    throw new TerrainError('invalid-argument', `${name} needs at least 3 points, but has ${ring.length}.`)
  }
  return Array.from(ring, (vertex, i) => point(`${name}[${i}]`, vertex)).flatMap(({ x, y }) => [x, y])
}

/** The part of a region that lies in one chunk. */
export function partInChunk(region: Region, bounds: Bounds): Region {
  return fitToChunk(intersection(dropFarVertices(region, padBounds(bounds, UNITS)), [rectangleRing(bounds)]), bounds)
}

/** Land from rings in map pixels. */
export function landFromRings(
  rings: readonly (readonly PointLike[])[],
  width: number,
  height: number,
  overlap: 'evenodd' | 'union' = 'evenodd',
): Land {
  // Each ring is resolved alone first, since one that crosses itself winds both ways.
  const addUp = (near: Region) => unionOfAll(near.map((ring) => evenOdd([ring])))
  const combine = oneOf('overlap', overlap, ['evenodd', 'union']) === 'union' ? addUp : evenOdd
  checkSize('the map', width, height)
  const land = emptyLand(width, height)
  const onMap = Array.from(list('rings', rings), (ring, i) => flattenRing(`rings[${i}]`, ring))
    .map((ring) => ring.map((value) => Math.round(value * UNITS)))
    .map((ring) => cropRing(ring, padBounds(mapBounds(land), UNITS)))
    .filter((ring) => ring.length > 0)
  checkCount('vertices in the rings', vertexCount(onMap), MAX_MAP_VERTICES, 'Simplify the outlines.')

  const chunks = new Map<ChunkKey, Chunk>()
  let band: Region = []
  for (const key of keysTouching(land, mapBounds(land))) {
    const bounds = chunkBounds(land, key)
    if (bounds.minX === 0) band = dropFarVertices(onMap, padBounds({ ...bounds, maxX: width * UNITS }, UNITS))
    const near = dropFarVertices(band, padBounds(bounds, UNITS))
    if (near.length > 0) chunks.set(key, pristineChunk(partInChunk(combine(near), bounds)))
  }
  return withChunks(land, chunks)
}
