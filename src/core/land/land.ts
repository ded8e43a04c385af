// The only file that knows how a land keeps its chunks.
import { include, noBounds, type Bounds } from '../geometry/bounds.js'
import { measuredArea } from '../geometry/measure.js'
import { contains } from '../geometry/ring.js'
import { CHUNK_PIXELS, CHUNK_UNITS, UNITS } from '../units.js'
import { AIR, type Chunk } from './chunk.js'
import { columnOf, keyOf, keysIn, REACH, rowOf, type ChunkKey } from './chunkKey.js'
import { comparePages, heightFor, readPages, writePages, type Page } from './pages.js'

/** A whole map at one moment. It never changes: an edit makes another that shares the untouched chunks. */
export interface Land {
  /** In map pixels. With `Infinity`, the map goes on both ways along that axis. */
  readonly width: number
  readonly height: number
  /** In square clip units. */
  readonly area: number
  /** Only this file reads it. */
  readonly layout: object
}

/** What all the lands of one map share. */
interface Layout {
  /** The map's first and last column and row. */
  readonly grid: Bounds
  readonly treeHeight: number
  readonly uncut?: Land
}

interface Store extends Land {
  readonly layout: Layout
  /** The columns and rows that may hold land. An island has only those around it. */
  readonly range: Bounds
  readonly root: Page | undefined
}

const storeOf = (land: Land) => land as Store

export function emptyLand(width: number, height: number): Land {
  const along = (size: number) => (size === Infinity ? [-REACH, REACH] : [0, Math.ceil(size / CHUNK_PIXELS) - 1])
  const [[minX, maxX], [minY, maxY]] = [along(width), along(height)]
  const grid = { minX, minY, maxX, maxY }
  const layout = { grid, treeHeight: heightFor(Math.max(maxX - minX, maxY - minY) + 1) }
  const store: Store = { width, height, area: 0, layout, range: grid, root: undefined }
  return store
}

/** The same land on a map that has caves. `uncut` is that map as it would have begun without them. */
export function withUncut(land: Land, uncut: Land): Land {
  const store: Store = { ...storeOf(land), layout: { ...storeOf(land).layout, uncut } }
  return store
}

/** A map's start with its caves filled in. Where this has land and the map has none, the backdrop shows. */
export function uncutOf(start: Land): Land {
  return storeOf(start).layout.uncut ?? start
}

/** Every read ends here, so this is where a chunk that is missing could be made. */
function read({ layout: { grid, treeHeight }, range, root }: Store, column: number, row: number): Chunk {
  if (!isIn(range, column, row)) return AIR
  return readPages(root, treeHeight, column - grid.minX, row - grid.minY) ?? AIR
}

export function chunkOf(land: Land, key: ChunkKey): Chunk {
  return read(storeOf(land), columnOf(key), rowOf(key))
}

/** The chunk under a point in clip units. Beyond the map it is all air. */
export function chunkAt(land: Land, x: number, y: number): Chunk {
  return read(storeOf(land), Math.floor(x / CHUNK_UNITS), Math.floor(y / CHUNK_UNITS))
}

/** Whether there is land at a point in clip units. */
export function solidAt(land: Land, x: number, y: number): boolean {
  return contains(chunkAt(land, x, y).land, x, y)
}

/** Each key must be one that the land `hasRoomFor`. */
export function withChunks(land: Land, replacements: ReadonlyMap<ChunkKey, Chunk>): Land {
  if (replacements.size === 0) return land
  const { width, height, layout, range } = storeOf(land)
  const { grid, treeHeight } = layout
  let { area, root } = storeOf(land)
  for (const [key, chunk] of replacements) {
    area += measuredArea(chunk.land) - measuredArea(chunkOf(land, key).land)
    root = writePages(
      root,
      treeHeight,
      columnOf(key) - grid.minX,
      rowOf(key) - grid.minY,
      chunk === AIR ? undefined : chunk,
    )
  }
  const store: Store = { width, height, area, layout, range, root }
  return store
}

/** A land that holds these chunks alone, in their places on the map of `land`. Queries look only around them. */
export function onlyChunks(land: Land, chunks: ReadonlyMap<ChunkKey, Chunk>): Land {
  const { width, height, layout } = storeOf(land)
  const range = noBounds()
  for (const key of chunks.keys()) include(range, columnOf(key), rowOf(key))
  const store: Store = { width, height, area: 0, layout, range, root: undefined }
  return withChunks(store, chunks)
}

/** The keys at which two lands of one map hold different chunks, in rising order. The cost follows their number. */
export function changedChunks(before: Land, after: Land): ChunkKey[] {
  return differences(storeOf(before).root, storeOf(after))
}

/** The keys of the chunks that are not air, in rising order. */
export function filledKeys(land: Land): ChunkKey[] {
  return differences(undefined, storeOf(land))
}

/** Those chunks. */
export function filledChunks(land: Land): Chunk[] {
  return filledKeys(land).map((key) => chunkOf(land, key))
}

function differences(other: Page | undefined, { layout: { grid, treeHeight }, root }: Store): ChunkKey[] {
  const keys: ChunkKey[] = []
  if (other !== root) comparePages(other, root, treeHeight, (x, y) => keys.push(keyOf(x + grid.minX, y + grid.minY)))
  return keys.sort((a, b) => a - b)
}

/** The keys of the chunks that `bounds`, in clip units, touches, in rising order. */
export function keysTouching(land: Land, bounds: Bounds): ChunkKey[] {
  const { range } = storeOf(land)
  return keysIn({
    minX: Math.max(range.minX, Math.ceil(bounds.minX / CHUNK_UNITS) - 1),
    minY: Math.max(range.minY, Math.ceil(bounds.minY / CHUNK_UNITS) - 1),
    maxX: Math.min(range.maxX, Math.floor(bounds.maxX / CHUNK_UNITS)),
    maxY: Math.min(range.maxY, Math.floor(bounds.maxY / CHUNK_UNITS)),
  })
}

/** Those chunks. */
export function chunksTouching(land: Land, bounds: Bounds): Chunk[] {
  return keysTouching(land, bounds).map((key) => chunkOf(land, key))
}

/** The first and last column and row that may hold land. */
export function chunkRange(land: Land): Readonly<Bounds> {
  return storeOf(land).range
}

export function hasRoomFor(land: Land, column: number, row: number): boolean {
  return isIn(storeOf(land).range, column, row)
}

function isIn({ minX, minY, maxX, maxY }: Bounds, column: number, row: number): boolean {
  return column >= minX && column <= maxX && row >= minY && row <= maxY
}

/** The whole map in clip units. */
export function mapBounds({ width, height }: Land): Bounds {
  return {
    minX: width < Infinity ? 0 : -Infinity,
    minY: height < Infinity ? 0 : -Infinity,
    maxX: width * UNITS,
    maxY: height * UNITS,
  }
}

/** In clip units. The last column and row end with the map. */
export function chunkBounds({ width, height }: Land, key: ChunkKey): Bounds {
  const minX = columnOf(key) * CHUNK_UNITS
  const minY = rowOf(key) * CHUNK_UNITS
  return {
    minX,
    minY,
    maxX: Math.min(minX + CHUNK_UNITS, width * UNITS),
    maxY: Math.min(minY + CHUNK_UNITS, height * UNITS),
  }
}

/** How many chunks the whole map has. Saves and checksums number them row by row, from 0. */
export function chunkCount(land: Land): number {
  const { grid } = storeOf(land).layout
  return numberOf(land, keyOf(grid.maxX, grid.maxY)) + 1
}

export function numberOf(land: Land, key: ChunkKey): number {
  const { minX, minY, maxX } = storeOf(land).layout.grid
  return (rowOf(key) - minY) * (maxX - minX + 1) + columnOf(key) - minX
}

export function keyNumbered(land: Land, number: number): ChunkKey {
  const { minX, minY, maxX } = storeOf(land).layout.grid
  const columns = maxX - minX + 1
  return keyOf(minX + (number % columns), minY + Math.floor(number / columns))
}
