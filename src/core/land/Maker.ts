import type { ChunkKey } from './chunkKey.js'

/** What makes the untouched chunks of an endless map, and forgets them again. Its code is in `core/endless`. */
export interface Maker {
  /** How many it has made so far, with those that it has made again. */
  readonly count: number
  /** Forgets nothing during `act`, so that code in there may tell chunks and their rings apart by identity. */
  hold<Result>(act: () => Result): Result
  /** Does not forget these, once made, until the result is called. */
  keep(keys: readonly ChunkKey[]): () => void
  /** A checksum of the untouched land in these chunks, or else in some that stand for the whole map. */
  fingerprint(keys?: readonly ChunkKey[]): string
}
