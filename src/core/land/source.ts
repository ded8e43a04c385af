import type { Bounds } from '../geometry/bounds.js'
import { vertexCount } from '../geometry/ring.js'
import { checkCount, checkSize, MAX_MADE_VERTICES } from '../limits.js'
import type { Chunk } from './chunk.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, emptyLand, keysTouching, mapBounds, withChunks, withFeatures, type Land } from './land.js'

/** The size of a map that comes from a function. */
export interface SizeOptions {
  /** In map pixels. Without it, the map goes on to the left and to the right. @default Infinity */
  width?: number
  /** In map pixels. Without it, the map goes on up and down. @default Infinity */
  height?: number
}

/** One square of a map as it begins. */
export interface Made {
  chunk: Chunk
  /** Where there are caves: the chunk as it would be without them. */
  uncut?: Chunk
  /** For each kind of lake, where its field is above 0. */
  lakes?: readonly Chunk[]
}

/** Makes the chunk within `bounds`, in clip units, knowing nothing of the others. It always gives the same. */
export type ChunkSource = (bounds: Bounds) => Made

/** All of a map that has an end. The size is in map pixels, and `kinds` are those of the source's lakes. */
export function landFrom(width: number, height: number, source: ChunkSource, kinds: readonly string[] = []): Land {
  checkSize('the map', width, height)
  const empty = emptyLand(width, height)
  const all = new Map<ChunkKey, Made>()
  let vertices = 0
  for (const key of keysTouching(empty, mapBounds(empty))) {
    const made = source(chunkBounds(empty, key))
    const { land, materials } = made.chunk
    all.set(key, made)
    vertices += materials.reduce((sum, { region }) => sum + vertexCount(region), vertexCount(land))
    checkCount("vertices in the map's outlines", vertices, MAX_MADE_VERTICES, 'Make the map smaller or smoother.')
  }
  const over = (land: Land, pick: (made: Made) => Chunk | undefined) => {
    const chunks = new Map<ChunkKey, Chunk>()
    for (const [key, made] of all) if (pick(made)) chunks.set(key, pick(made)!)
    return withChunks(land, chunks)
  }
  const bed = over(empty, ({ chunk }) => chunk)
  const uncut = over(bed, (made) => made.uncut)
  const lakes = new Map(kinds.map((kind, i) => [kind, over(empty, (made) => made.lakes?.[i])]))
  return withFeatures(bed, {
    uncut: uncut === bed ? undefined : uncut,
    lakes: lakes.size > 0 ? { kinds: lakes, bed } : undefined,
  })
}
