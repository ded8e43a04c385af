import { polygonsOf, type Polygon } from '../geometry/polygons.js'
import { regionArea } from '../geometry/ring.js'
import { memoize } from '../memoize.js'
import { ROUNDING } from '../units.js'
import { bordersOf, neighbour, type Borders, type Span } from './borders.js'
import { withLand, type Chunk } from './chunk.js'
import { chunkBounds, emptyLand, withChunks, type Land } from './land.js'
import { inheritScars } from './scars.js'

/** A connected part of one chunk's land. Pieces and the seams between them form the graph that connectivity uses. */
export interface Piece {
  readonly index: number
  readonly polygon: Polygon
  /** In square clip units. */
  readonly area: number
  readonly borders: Borders
}

const chunkPieces = /* @__PURE__ */ memoize((chunk: Chunk, land: Land, index: number): readonly Piece[] => {
  const bounds = chunkBounds(land, index)
  return polygonsOf(chunk.land).map((polygon) => ({
    index,
    polygon,
    area: regionArea(polygon),
    borders: bordersOf(polygon, bounds),
  }))
})

export function piecesOf(land: Land, index: number): readonly Piece[] {
  return chunkPieces(land.chunks[index], land, index)
}

/** The pieces that share a stretch of seam with this one. */
export function joinedPieces(land: Land, piece: Piece): Piece[] {
  const joined: Piece[] = []
  for (let side = 0; side < 4; side++) {
    const spans = piece.borders[side]
    const index = spans.length === 0 ? -1 : neighbour(land, piece.index, side)
    if (index < 0) continue
    for (const other of piecesOf(land, index)) if (overlap(spans, other.borders[side ^ 2])) joined.push(other)
  }
  return joined
}

function overlap(a: readonly Span[], b: readonly Span[]): boolean {
  for (const p of a) for (const q of b) if (Math.min(p[1], q[1]) - Math.max(p[0], q[0]) > ROUNDING) return true
  return false
}

export function withoutPieces(land: Land, pieces: readonly Piece[]): Land {
  return withChunks(land, select(land, pieces, false))
}

/** A land of the same size that holds these pieces alone, with their materials, paint and scars. */
export function onlyPieces(land: Land, pieces: readonly Piece[]): Land {
  return withChunks(emptyLand(land.width, land.height), select(land, pieces, true))
}

function select(land: Land, pieces: readonly Piece[], wanted: boolean): Map<number, Chunk> {
  const listed = new Set(pieces)
  const chunks = new Map<number, Chunk>()
  for (const { index } of pieces) {
    if (chunks.has(index)) continue
    const chunk = land.chunks[index]
    const rings = piecesOf(land, index).flatMap((piece) => (listed.has(piece) === wanted ? piece.polygon : []))
    chunks.set(index, withLand(chunk, rings, inheritScars(rings, chunk.land, chunk.scars, 0)))
  }
  return chunks
}
