// The only file that knows how a land keeps its chunks.
import { include, noBounds, type Bounds } from '../geometry/bounds.js'
import { measuredArea } from '../geometry/measure.js'
import { contains } from '../geometry/ring.js'
import { checkCount, MAX_CHUNKS_AT_ONCE } from '../limits.js'
import { CHUNK_PIXELS, CHUNK_UNITS, UNITS } from '../units.js'
import { AIR, type Chunk } from './chunk.js'
import { columnOf, keyOf, keysIn, REACH, rowOf, type ChunkKey } from './chunkKey.js'
import type { Maker } from './Maker.js'
import { comparePages, heightFor, readPages, writePages, type Page } from './pages.js'

/** A whole map at one moment. It never changes: an edit makes another that shares the untouched chunks. */
export interface Land {
  /** In map pixels. With `Infinity`, the map goes on both ways along that axis. */
  readonly width: number
  readonly height: number
  /** In square clip units. Of a whole endless map, only the change that an edit makes to it has a meaning. */
  readonly area: number
  /** Only this file reads it. */
  readonly layout: object
}

/** What a map has beside its land, and no edit changes. */
export interface Features {
  /** Where there are caves: the map as it would have begun without them. */
  readonly uncut?: Land
  /** By kind of fluid, where it fills the air at first. The last wins. `bed` is the land of that time. */
  readonly lakes?: { readonly kinds: ReadonlyMap<string, Land>; readonly bed: Land }
  /** Of an endless map. */
  readonly maker?: Maker
}

/** What all the lands of one map share. */
interface Layout extends Features {
  /** The map's first and last column and row. */
  readonly grid: Bounds
  readonly treeHeight: number
}

interface Store extends Land {
  readonly layout: Layout
  /** The columns and rows that may hold land. An island has only those around it. */
  readonly range: Bounds
  /** On an endless map it holds only what was edited, and so some air too. */
  readonly root: Page | undefined
  /** Gives the rest there. */
  readonly untouched?: (key: ChunkKey) => Chunk
}

const storeOf = (land: Land) => land as Store

export function emptyLand(width: number, height: number): Land {
  const along = (size: number) => (size === Infinity ? [-REACH, REACH - 1] : [0, Math.ceil(size / CHUNK_PIXELS) - 1])
  const [[minX, maxX], [minY, maxY]] = [along(width), along(height)]
  const grid = { minX, minY, maxX, maxY }
  const layout = { grid, treeHeight: heightFor(Math.max(maxX - minX, maxY - minY) + 1) }
  const store: Store = { width, height, area: 0, layout, range: grid, root: undefined }
  return store
}

export function isEndless({ width, height }: Pick<Land, 'width' | 'height'>): boolean {
  return width + height === Infinity
}

/** An endless land that nothing has touched. */
export function madeLand(width: number, height: number, untouched: (key: ChunkKey) => Chunk): Land {
  const store: Store = { ...storeOf(emptyLand(width, height)), untouched }
  return store
}

export function withFeatures(land: Land, features: Features): Land {
  const store: Store = { ...storeOf(land), layout: { ...storeOf(land).layout, ...features } }
  return store
}

export function featuresOf(land: Land): Features {
  return storeOf(land).layout
}

/** Within `act`, each chunk of the land's map stays the same object. */
export function holding<Result>(land: Land, act: () => Result): Result {
  const { maker } = storeOf(land).layout
  return maker ? maker.hold(act) : act()
}

/** What was edited in one endless land, on the map of another of its size. */
export function onMapOf(map: Land, edited: Land): Land {
  const store: Store = { ...storeOf(map), root: storeOf(edited).root }
  return store
}

/** A map's start with its caves filled in. Where this has land and the map has none, the backdrop shows. */
export function uncutOf(start: Land): Land {
  return storeOf(start).layout.uncut ?? start
}

/** Every read ends here. One that nobody has edited may be another object the next time, unless the maker keeps it. */
function read({ layout: { grid, treeHeight }, range, root, untouched }: Store, column: number, row: number): Chunk {
  if (!isIn(range, column, row)) return AIR
  return readPages(root, treeHeight, column - grid.minX, row - grid.minY) ?? untouched?.(keyOf(column, row)) ?? AIR
}

/** The chunk that a land holds itself, if any. This makes nothing. */
export function storedChunk(land: Land, key: ChunkKey): Chunk | undefined {
  const { layout, root } = storeOf(land)
  return readPages(root, layout.treeHeight, columnOf(key) - layout.grid.minX, rowOf(key) - layout.grid.minY)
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
  const { width, height, layout, range, untouched } = storeOf(land)
  let { area, root } = storeOf(land)
  for (const [key, chunk] of replacements) {
    area += measuredArea(chunk.land) - measuredArea(chunkOf(land, key).land)
    root = write(layout, root, key, chunk === AIR && (untouched?.(key) ?? AIR) === AIR ? undefined : chunk)
  }
  const store: Store = { width, height, area, layout, range, root, untouched }
  return store
}

/** Puts the edited chunks of an endless map back as they are, and makes nothing. */
export function withStored(land: Land, chunks: ReadonlyMap<ChunkKey, Chunk>): Land {
  const store = { ...storeOf(land) }
  for (const [key, chunk] of chunks) store.root = write(store.layout, store.root, key, chunk)
  return store
}

function write({ grid, treeHeight }: Layout, root: Page | undefined, key: ChunkKey, chunk?: Chunk): Page | undefined {
  return writePages(root, treeHeight, columnOf(key) - grid.minX, rowOf(key) - grid.minY, chunk)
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

/** The keys of the chunks that are not air, in rising order. Of a whole endless map, those that were edited. */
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
  const cells = rangeTouching(land, bounds)
  if (storeOf(land).untouched) {
    const count = Math.max(0, cells.maxX - cells.minX + 1) * (cells.maxY - cells.minY + 1)
    checkCount('chunks of an endless map for one call', count, MAX_CHUNKS_AT_ONCE, 'Ask about a smaller area.')
  }
  return keysIn(cells)
}

/** Their first and last column and row. */
export function rangeTouching(land: Land, bounds: Bounds): Bounds {
  const { range } = storeOf(land)
  return {
    minX: Math.max(range.minX, Math.ceil(bounds.minX / CHUNK_UNITS) - 1),
    minY: Math.max(range.minY, Math.ceil(bounds.minY / CHUNK_UNITS) - 1),
    maxX: Math.min(range.maxX, Math.floor(bounds.maxX / CHUNK_UNITS)),
    maxY: Math.min(range.maxY, Math.floor(bounds.maxY / CHUNK_UNITS)),
  }
}

/** The chunks that `bounds` touches. */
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

/** The whole map in clip units. Even an endless one stops somewhere. */
export function mapBounds({ width, height }: Pick<Land, 'width' | 'height'>): Bounds {
  const far = REACH * CHUNK_UNITS
  return {
    minX: width < Infinity ? 0 : -far,
    minY: height < Infinity ? 0 : -far,
    maxX: Math.min(far, width * UNITS),
    maxY: Math.min(far, height * UNITS),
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
