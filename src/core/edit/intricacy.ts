import { vertexCount } from '../geometry/ring.js'
import type { Chunk } from '../land/chunk.js'
import { checkCount, MAX_CHUNK_VERTICES } from '../limits.js'
import { spend } from '../work.js'

/** Refuses an edit that takes a chunk past the limit. One that is past it already may still be made simpler. */
export function checkIntricacy(before: Chunk, after: Chunk): Chunk {
  const count = verticesIn(after)
  // Whoever follows the land reads the whole chunk again, if only for its checksum.
  spend(count / 8)
  if (count > MAX_CHUNK_VERTICES && count > verticesIn(before)) {
    checkCount('vertices in one 128 px chunk', count, MAX_CHUNK_VERTICES, 'Use fewer or simpler shapes there.')
  }
  return after
}

function verticesIn({ land, materials, paints, fresh }: Chunk): number {
  return [...materials, ...paints].reduce(
    (sum, { region }) => sum + vertexCount(region),
    vertexCount(land) + vertexCount(fresh),
  )
}
