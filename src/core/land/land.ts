import type { Bounds } from '../geometry/bounds.js'
import { contains, regionArea } from '../geometry/ring.js'
import { CHUNK_PIXELS, CHUNK_UNITS, UNITS } from '../units.js'
import { AIR, type Chunk } from './chunk.js'

/** A whole map at one moment. It never changes: an edit makes another that shares the untouched chunks. */
export interface Land {
  /** In map pixels. */
  readonly width: number
  readonly height: number
  readonly columns: number
  readonly rows: number
  /** Row by row. */
  readonly chunks: readonly Chunk[]
  /** In square clip units. */
  readonly area: number
}

export function emptyLand(width: number, height: number): Land {
  const columns = Math.ceil(width / CHUNK_PIXELS)
  const rows = Math.ceil(height / CHUNK_PIXELS)
  return { width, height, columns, rows, chunks: new Array<Chunk>(columns * rows).fill(AIR), area: 0 }
}

export function withChunks(land: Land, replacements: ReadonlyMap<number, Chunk>): Land {
  if (replacements.size === 0) return land
  const chunks = land.chunks.slice()
  let { area } = land
  for (const [index, chunk] of replacements) {
    area += regionArea(chunk.land) - regionArea(chunks[index].land)
    chunks[index] = chunk
  }
  return { width: land.width, height: land.height, columns: land.columns, rows: land.rows, chunks, area }
}

/** The whole map in clip units. */
export function mapBounds(land: Land): Bounds {
  return { minX: 0, minY: 0, maxX: land.width * UNITS, maxY: land.height * UNITS }
}

/** In clip units. The last column and row end with the map. */
export function chunkBounds(land: Land, index: number): Bounds {
  const minX = (index % land.columns) * CHUNK_UNITS
  const minY = Math.floor(index / land.columns) * CHUNK_UNITS
  return {
    minX,
    minY,
    maxX: Math.min(minX + CHUNK_UNITS, land.width * UNITS),
    maxY: Math.min(minY + CHUNK_UNITS, land.height * UNITS),
  }
}

/** The indices of the chunks that `bounds`, in clip units, touches. */
export function chunksIn(land: Land, bounds: Bounds): number[] {
  const left = Math.max(0, Math.ceil(bounds.minX / CHUNK_UNITS) - 1)
  const right = Math.min(land.columns - 1, Math.floor(bounds.maxX / CHUNK_UNITS))
  const bottom = Math.min(land.rows - 1, Math.floor(bounds.maxY / CHUNK_UNITS))
  const indices: number[] = []
  for (let row = Math.max(0, Math.ceil(bounds.minY / CHUNK_UNITS) - 1); row <= bottom; row++) {
    for (let column = left; column <= right; column++) indices.push(row * land.columns + column)
  }
  return indices
}

/** The chunk under a point in clip units. Beyond the map it is all air. */
export function chunkAt(land: Land, x: number, y: number): Chunk {
  const column = Math.floor(x / CHUNK_UNITS)
  const row = Math.floor(y / CHUNK_UNITS)
  const inside = column >= 0 && row >= 0 && column < land.columns && row < land.rows
  return inside ? land.chunks[row * land.columns + column] : AIR
}

/** Whether there is land at a point in clip units. */
export function solidAt(land: Land, x: number, y: number): boolean {
  return contains(chunkAt(land, x, y).land, x, y)
}

/** The indices at which two lands of one size hold different chunks. */
export function changedChunks(before: Land, after: Land): number[] {
  const indices: number[] = []
  if (before === after) return indices
  const old = before.chunks
  const { chunks } = after
  // `!==` would read every chunk to check its type, and miss the cache.
  for (let i = 0; i < chunks.length; i++) if (!Object.is(old[i], chunks[i])) indices.push(i)
  return indices
}
