import { vertexCount } from '../geometry/ring.js'
import type { Job } from '../job.js'
import type { Chunk } from '../land/chunk.js'
import { columnOf, type ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, emptyLand, keysTouching, mapBounds, withChunks, type Land } from '../land/land.js'
import { checkCount, MAX_MAP_VERTICES } from '../limits.js'
import { checkRules, type Rules } from '../rules.js'
import { UNITS } from '../units.js'
import { Band } from './Band.js'
import type { Pixels } from './pixels.js'
import type { ImageOptions } from './imageOptions.js'
import { readPlanes, type Planes } from './planes.js'
import { traceChunk } from './traceChunk.js'

/** Turns an image, or a mask alone, into land. */
export function* traceImage(
  image: Pixels | null,
  options: ImageOptions,
): Job<{ land: Land; rules: Rules; planes: Planes }> {
  const rules = checkRules(options)
  const planes = yield* readPlanes(image, options, rules)
  const empty = emptyLand(planes.coverage.bounds.maxX, planes.coverage.bounds.maxY)
  const chunks = new Map<ChunkKey, Chunk>()
  let vertices = 0
  const band = new Band(planes.coverage, 0, empty.width)
  for (const key of keysTouching(empty, mapBounds(empty))) {
    const [bounds, column] = [chunkBounds(empty, key), columnOf(key)]
    if (column === 0) band.read((bounds.minY / UNITS) | 0, (bounds.maxY / UNITS) | 0)
    const chunk = traceChunk(planes, band, column, bounds)
    chunks.set(key, chunk)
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
