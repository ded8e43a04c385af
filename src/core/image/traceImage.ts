import { vertexCount } from '../geometry/ring.js'
import type { Job } from '../job.js'
import type { Chunk } from '../land/chunk.js'
import { chunkBounds, emptyLand, mapBounds, withChunks, type Land } from '../land/land.js'
import { checkCount, MAX_MAP_VERTICES } from '../limits.js'
import { checkRules, type Rules } from '../rules.js'
import type { Pixels } from './pixels.js'
import { readPlanes, type ImageOptions, type Planes } from './planes.js'
import { entriesIn, traceChunk } from './traceChunk.js'

/** Turns an image, or a mask alone, into land. */
export function* traceImage(
  image: Pixels | null,
  options: ImageOptions,
): Job<{ land: Land; rules: Rules; planes: Planes }> {
  const rules = checkRules(options)
  const planes = yield* readPlanes(image, options, rules)
  const empty = emptyLand(planes.coverage.bounds.maxX, planes.coverage.bounds.maxY)
  const chunks = new Map<number, Chunk>()
  let vertices = 0
  let entries: ReturnType<typeof entriesIn> = []
  for (let index = 0; index < empty.chunks.length; index++) {
    const [bounds, column] = [chunkBounds(empty, index), index % empty.columns]
    if (column === 0) entries = entriesIn(planes.coverage, { ...bounds, maxX: mapBounds(empty).maxX })
    const chunk = traceChunk(planes, bounds, entries[column])
    chunks.set(index, chunk)
    vertices += chunk.materials.reduce((sum, { region }) => sum + vertexCount(region), vertexCount(chunk.land))
    checkCount(
      "vertices in the image's outlines",
      vertices,
      MAX_MAP_VERTICES,
      'Remove noise or dithering from its edges.',
    )
    yield
  }
  return { land: withChunks(empty, chunks), rules, planes }
}
