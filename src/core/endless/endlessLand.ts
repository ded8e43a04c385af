import { AIR, type Chunk } from '../land/chunk.js'
import { emptyLand, madeLand, withFeatures, type Land } from '../land/land.js'
import type { Made, ChunkSource } from '../land/source.js'
import { MadeChunks } from './MadeChunks.js'

/** The size is in map pixels. `kinds` are those of the source's lakes. */
export function endlessLand(width: number, height: number, source: ChunkSource, kinds: readonly string[]): Land {
  const maker = new MadeChunks(emptyLand(width, height), source)
  const landOf = (pick: (made: Made) => Chunk) => madeLand(width, height, (key) => pick(maker.at(key)))
  const bed = landOf(({ chunk }) => chunk)
  const lakes = new Map(kinds.map((kind, i) => [kind, landOf(({ lakes }) => lakes?.[i] ?? AIR)]))
  return withFeatures(bed, {
    maker,
    uncut: landOf(({ chunk, uncut }) => uncut ?? chunk),
    lakes: lakes.size > 0 ? { kinds: lakes, bed } : undefined,
  })
}
