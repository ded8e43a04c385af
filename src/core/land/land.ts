import { include, noBounds, type Bounds } from '../geometry/bounds.js'
import { measuredArea } from '../geometry/measure.js'
import { contains } from '../geometry/ring.js'
import { CHUNK_PIXELS, CHUNK_UNITS, UNITS } from '../units.js'
import { AIR, type Chunk } from './chunk.js'

/** A whole map at one moment. It never changes: an edit makes another that shares the untouched chunks. */
export interface Land {
  /** In map pixels. */
  readonly width: number
  readonly height: number
  /** The first column and row of `chunks`. An island holds only the chunks around it; a terrain holds all. */
  readonly left: number
  readonly top: number
  readonly columns: number
  readonly rows: number
  /** Row by row. */
  readonly chunks: readonly Chunk[]
  /** In square clip units. */
  readonly area: number
}

export function emptyLand(width: number, height: number): Land {
  return emptyGrid({ width, height }, 0, 0, Math.ceil(width / CHUNK_PIXELS), Math.ceil(height / CHUNK_PIXELS))
}

function emptyGrid(
  map: Pick<Land, 'width' | 'height'>,
  left: number,
  top: number,
  columns: number,
  rows: number,
): Land {
  const chunks = new Array<Chunk>(columns * rows).fill(AIR)
  return { width: map.width, height: map.height, left, top, columns, rows, chunks, area: 0 }
}

export function withChunks(land: Land, replacements: ReadonlyMap<number, Chunk>): Land {
  if (replacements.size === 0) return land
  const chunks = land.chunks.slice()
  let { area } = land
  for (const [index, chunk] of replacements) {
    area += chunkArea(chunk) - chunkArea(chunks[index])
    chunks[index] = chunk
  }
  const { width, height, left, top, columns, rows } = land
  return { width, height, left, top, columns, rows, chunks, area }
}

const chunkArea = (chunk: Chunk) => measuredArea(chunk.land)

/** A land that holds these chunks alone, in their places on the map of `land`, whose indices they have. */
export function onlyChunks(land: Land, chunks: ReadonlyMap<number, Chunk>): Land {
  const grid = noBounds()
  for (const index of chunks.keys()) include(grid, index % land.columns, Math.floor(index / land.columns))
  const columns = grid.maxX - grid.minX + 1
  const placed = new Map<number, Chunk>()
  for (const [index, chunk] of chunks) {
    placed.set((Math.floor(index / land.columns) - grid.minY) * columns + (index % land.columns) - grid.minX, chunk)
  }
  return withChunks(
    emptyGrid(land, land.left + grid.minX, land.top + grid.minY, columns, grid.maxY - grid.minY + 1),
    placed,
  )
}

/** The whole map in clip units. */
export function mapBounds(land: Land): Bounds {
  return { minX: 0, minY: 0, maxX: land.width * UNITS, maxY: land.height * UNITS }
}

/** In clip units. The last column and row end with the map. */
export function chunkBounds(land: Land, index: number): Bounds {
  const minX = (land.left + (index % land.columns)) * CHUNK_UNITS
  const minY = (land.top + Math.floor(index / land.columns)) * CHUNK_UNITS
  return {
    minX,
    minY,
    maxX: Math.min(minX + CHUNK_UNITS, land.width * UNITS),
    maxY: Math.min(minY + CHUNK_UNITS, land.height * UNITS),
  }
}

/** The indices of the chunks that `bounds`, in clip units, touches. */
export function chunksIn(land: Land, bounds: Bounds): number[] {
  const left = Math.max(0, Math.ceil(bounds.minX / CHUNK_UNITS) - 1 - land.left)
  const right = Math.min(land.columns - 1, Math.floor(bounds.maxX / CHUNK_UNITS) - land.left)
  const bottom = Math.min(land.rows - 1, Math.floor(bounds.maxY / CHUNK_UNITS) - land.top)
  const indices: number[] = []
  for (let row = Math.max(0, Math.ceil(bounds.minY / CHUNK_UNITS) - 1 - land.top); row <= bottom; row++) {
    for (let column = left; column <= right; column++) indices.push(row * land.columns + column)
  }
  return indices
}

/** The chunk under a point in clip units. Beyond the map it is all air. */
export function chunkAt(land: Land, x: number, y: number): Chunk {
  const column = Math.floor(x / CHUNK_UNITS) - land.left
  const row = Math.floor(y / CHUNK_UNITS) - land.top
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
