import { length, type Point } from '../geometry/point.js'
import type { Ring } from '../geometry/ring.js'
import { scramble } from '../random.js'
import { UNITS } from '../units.js'

/** A straight line through land, in clip units. */
export type Line = readonly [from: Point, to: Point]

/** The length of a tooth, and how far the line goes on past its ends. */
const TOOTH = 4 * UNITS
const BEYOND = 1.5 * UNITS

/** From 0 to 1, the same from both ends and for the same length. So a mirrored scene breaks the same way. */
type Chance = (salt: number) => number

/** A ring along a line. At each tooth, `sides` says how far its two edges are to the line's land side. */
export function roughLine(
  [from, to]: Line,
  sides: (chance: Chance, width: number, tooth: number) => readonly [number, number],
): Ring {
  const width = length(to.x - from.x, to.y - from.y)
  const [dx, dy] = width > 0 ? [(to.x - from.x) / width, (to.y - from.y) / width] : [1, 0]
  const count = 2 * Math.ceil(width / TOOTH / 2) || 2
  const edges: [number[][], number[][]] = [[], []]
  for (let i = 0; i <= count; i++) {
    const along = ((width + 2 * BEYOND) * i) / count - BEYOND
    const tooth = Math.min(i, count - i)
    sides((salt) => scramble(977 * count + 31 * tooth + salt) / 2 ** 32, width, tooth).forEach((offset, edge) => {
      edges[edge].push([from.x + dx * along - dy * offset, from.y + dy * along + dx * offset])
    })
  }
  return [...edges[0], ...edges[1].reverse()].flat().map((value) => Math.round(value) + 0)
}

/** Where a neck breaks. A straight channel runs through it, or the teeth would catch on each other. */
export function breakAlong(line: Line): Ring {
  return roughLine(line, (chance, width, tooth) => {
    const depth = Math.min(3 * UNITS, width / 4)
    return [
      -1.25 * UNITS - (depth * (chance(0) + (tooth % 2))) / 2,
      1.25 * UNITS + (depth * (chance(1) + 1 - (tooth % 2))) / 2,
    ]
  })
}

/** A zigzag that is so many clip units wide. */
export function crackAlong(line: Line, thickness: number): Ring {
  return roughLine(line, (chance, width, tooth) => {
    const middle = Math.min(2 * UNITS, width / 6) * (tooth % 2 ? -1 : 1) * (0.2 + 0.8 * chance(2))
    return [middle - thickness / 2, middle + thickness / 2]
  })
}
