import type { Bounds } from '../geometry/bounds.js'
import { vertexCount } from '../geometry/ring.js'
import { checkCount, checkSize, MAX_MADE_VERTICES } from '../limits.js'
import type { Chunk } from './chunk.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, emptyLand, keysTouching, mapBounds, withChunks, withUncut, type Land } from './land.js'

/** The size of a map that comes from a function. */
export interface SizeOptions {
  /** In map pixels. */
  width?: number
  /** In map pixels. */
  height?: number
}

/** One square of a map as it begins. */
export interface Made {
  chunk: Chunk
  /** Where there are caves: the chunk as it would be without them. */
  uncut?: Chunk
}

/** Makes the chunk within `bounds`, in clip units, knowing nothing of the others. It always gives the same. */
export type Source = (bounds: Bounds) => Made

/** The size is in map pixels. */
export function landFrom(width: number, height: number, source: Source): Land {
  checkSize('the map', width, height)
  const empty = emptyLand(width, height)
  const [chunks, uncuts] = [new Map<ChunkKey, Chunk>(), new Map<ChunkKey, Chunk>()]
  let vertices = 0
  for (const key of keysTouching(empty, mapBounds(empty))) {
    const { chunk, uncut } = source(chunkBounds(empty, key))
    chunks.set(key, chunk)
    if (uncut) uncuts.set(key, uncut)
    vertices += chunk.materials.reduce((sum, { region }) => sum + vertexCount(region), vertexCount(chunk.land))
    checkCount("vertices in the map's outlines", vertices, MAX_MADE_VERTICES, 'Make the map smaller or smoother.')
  }
  const land = withChunks(empty, chunks)
  return uncuts.size > 0 ? withUncut(land, withChunks(land, uncuts)) : land
}
