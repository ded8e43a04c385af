import { intersection } from '../geometry/clip.js'
import { perimeter, ringArea, type Region, type Ring } from '../geometry/ring.js'
import type { Land } from '../land/land.js'
import { materialRegion } from '../land/layers.js'
import { joinedPieces, piecesOf, withoutPieces, type Piece } from '../land/pieces.js'
import { inheritScars } from '../land/scars.js'
import { AREA_UNITS, CHUNK_UNITS, UNITS } from '../units.js'
import type { Resists } from './carve.js'

const SPECK_AREA = 4 * AREA_UNITS

/** A sliver this thin, on average, is hardly drawn. A one-pixel rope is thicker. */
const SLIVER_WIDTH = UNITS / 3

/** Removes the loose specks and slivers that a carve left in these chunks. Nobody sees them, and walkers trip on them. */
export function dropSpecks(land: Land, indices: Iterable<number>, resists: Resists): Land {
  const specks = new Set<Piece>()
  for (const index of indices) {
    if (!land.chunks[index].land.some(isTinyOuter)) continue
    for (const piece of piecesOf(land, index)) {
      const whole = specks.has(piece) ? [] : tinyWhole(land, piece)
      if (whole.some((part) => isScarred(land, part)) && !whole.some((part) => holds(land, part, resists))) {
        for (const part of whole) specks.add(part)
      }
    }
  }
  return specks.size === 0 ? land : withoutPieces(land, [...specks])
}

function isTinyOuter(ring: Ring): boolean {
  const area = ringArea(ring)
  // No edge is longer than two sides of a chunk, which settles most rings without measuring them.
  return area > 0 && 2 * area < SLIVER_WIDTH * ring.length * CHUNK_UNITS && isTiny(area, [ring])
}

function isTiny(area: number, region: Region): boolean {
  return area < SPECK_AREA || 2 * area < SLIVER_WIDTH * perimeter(region)
}

/** All that is joined to a piece, if that is tiny. Otherwise nothing. */
function tinyWhole(land: Land, first: Piece): Piece[] {
  const whole = new Set([first])
  let area = 0
  for (const piece of whole) {
    if (!isTiny(piece.area, piece.polygon)) return []
    area += piece.area
    for (const other of joinedPieces(land, piece)) whole.add(other)
  }
  const pieces = [...whole]
  return isTiny(
    area,
    pieces.flatMap(({ polygon }) => polygon),
  )
    ? pieces
    : []
}

function isScarred(land: Land, { index, polygon }: Piece): boolean {
  const chunk = land.chunks[index]
  return inheritScars(polygon, chunk.land, chunk.scars, 0).some((ring) => ring.some(Boolean))
}

/** Whether a piece has any land of the materials that pass `test`. */
export function holds(land: Land, { index, polygon }: Piece, test: Resists): boolean {
  return intersection(polygon, materialRegion(land.chunks[index], test, polygon)).length > 0
}
