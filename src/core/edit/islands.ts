import { pointBeside } from '../geometry/polygons.js'
import { contains } from '../geometry/ring.js'
import { neighbour } from '../land/borders.js'
import type { Land } from '../land/land.js'
import { joinedPieces, piecesOf, type Piece } from '../land/pieces.js'
import type { Rules } from '../rules.js'
import { ROUNDING } from '../units.js'
import { holds } from './specks.js'

/** Connected land, as far as the search has followed it. It is complete when `frontier` is empty. */
interface Part {
  pieces: Piece[]
  frontier: Piece[]
  area: number
  anchored: boolean
  /** The parts that were one piece of land before the carve, this one included. */
  family: Set<Part>
}

/**
 * The land that a carve cut loose, each island as its pieces.
 *
 * Searches start from every piece at the cut and advance in step, merging when they meet. A family is settled once it
 * is whole again, or every part's fate is known. So the cost follows the smaller part, not the map.
 */
export function findIslands(before: Land, after: Land, changed: readonly number[], rules: Rules): Piece[][] {
  const owners = new Map<Piece, Part>()
  const parts = new Set<Part>()

  const partOf = (piece: Piece, family: Set<Part>): Part => {
    let part = owners.get(piece)
    if (!part) {
      part = { pieces: [piece], frontier: [piece], area: piece.area, anchored: isAnchored(after, piece, rules), family }
      owners.set(piece, part)
      parts.add(part)
      family.add(part)
    }
    for (const relative of part.family === family ? [] : part.family) {
      relative.family = family
      family.add(relative)
    }
    return part
  }

  const merge = (a: Part, b: Part): Part => {
    if (a === b) return a
    const [large, small] = a.pieces.length >= b.pieces.length ? [a, b] : [b, a]
    for (const piece of small.pieces) owners.set(piece, large)
    large.pieces.push(...small.pieces)
    large.frontier.push(...small.frontier)
    large.area += small.area
    large.anchored ||= small.anchored
    large.family.delete(small)
    parts.delete(small)
    return large
  }

  for (const seeds of seedsByFormerLand(before, after, changed)) {
    const family = new Set<Part>()
    for (const piece of seeds) partOf(piece, family)
  }
  for (let round = 0, searching = true; searching; round++) {
    searching = false
    for (let part of [...parts]) {
      if (!parts.has(part) || !isUndecided(part)) continue
      searching = true
      // Alternates between what is nearest the cut, to find a way round, and what is nearest an anchor.
      const [piece] = part.frontier.splice(round & 1 ? nearestAnchor(after, part.frontier, rules) : 0, 1)
      for (const other of joinedPieces(after, piece)) part = merge(part, partOf(other, part.family))
    }
  }
  return [...parts].filter((part) => part.frontier.length === 0 && falls(part)).map(({ pieces }) => pieces)
}

function isUndecided(part: Part): boolean {
  if (part.anchored || part.frontier.length === 0) return false
  for (const other of part.family) {
    if (other !== part && (other.anchored || other.frontier.length > 0 || other.area >= part.area)) return true
  }
  return false
}

function falls(part: Part): boolean {
  const family = [...part.family]
  if (family.some(({ anchored }) => anchored)) return !part.anchored
  return part !== family.reduce((largest, other) => (other.area > largest.area ? other : largest))
}

function isAnchored(land: Land, piece: Piece, rules: Rules): boolean {
  const atEdge = (anchor: boolean, side: number) =>
    anchor && piece.borders[side].length > 0 && neighbour(land, piece.index, side) < 0
  return rules.anchors.some(atEdge) || holds(land, piece, (material) => rules.materials[material].indestructible)
}

function nearestAnchor({ columns, rows }: Land, pieces: readonly Piece[], { anchors }: Rules): number {
  const distances = pieces.map(({ index }) => {
    const column = index % columns
    const row = Math.floor(index / columns)
    return Math.min(...[row, columns - 1 - column, rows - 1 - row, column].filter((_, side) => anchors[side]))
  })
  return distances.indexOf(Math.min(...distances))
}

/** What is left of, and what was joined to, each stretch of land that ran through the changed chunks. */
function seedsByFormerLand(before: Land, after: Land, changed: readonly number[]): Piece[][] {
  const isChanged = new Set(changed)
  const seedsOf = new Map<Piece, Piece[]>()
  const groups: Piece[][] = []
  for (const first of changed.flatMap((index) => piecesOf(before, index))) {
    if (seedsOf.has(first)) continue
    const seeds: Piece[] = []
    groups.push(seeds)
    const stretch = new Set([first])
    for (const piece of stretch) {
      seedsOf.set(piece, seeds)
      for (const other of joinedPieces(before, piece)) {
        if (isChanged.has(other.index)) stretch.add(other)
        else seeds.push(other)
      }
    }
  }
  // The pieces in changed chunks go first, because they join up their neighbours soonest.
  for (const index of changed) {
    for (const piece of piecesOf(after, index)) seedsOf.get(ancestor(piece, piecesOf(before, index)))?.unshift(piece)
  }
  return groups
}

function ancestor({ polygon: [outer] }: Piece, former: readonly Piece[]): Piece {
  for (let edge = 0; former.length > 1 && edge < outer.length / 2; edge++) {
    const { x, y } = pointBeside(outer, 2 * ROUNDING, edge)
    const found = former.find(({ polygon }) => contains(polygon, x, y))
    if (found) return found
  }
  return former[0]
}
