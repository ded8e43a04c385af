import { clamp, inward, length, type Point } from '../geometry/point.js'
import type { Ring } from '../geometry/ring.js'
import { scramble } from '../random.js'
import { UNITS } from '../units.js'

/** A straight line through land, in clip units. */
export type Line = readonly [from: Point, to: Point]

/** The length of a tooth, and how far the line goes on past its ends. */
const TOOTH = 4 * UNITS
const BEYOND = 1.5 * UNITS

/** A neck is under its load where the way into that is within 45° of up. So much of it then crumbles to each side. */
const BENEATH = 0.7
const CRUSHED = { least: 12 * UNITS, most: 24 * UNITS }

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
  const [from, to] = line
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  if (length(dx, dy) > 0 && inward(0, 0, dx, dy, 1).y < -BENEATH) return crushAt(line)
  return roughLine(line, (chance, width, tooth) => {
    const depth = Math.min(3 * UNITS, width / 4)
    return [
      -1.25 * UNITS - (depth * (chance(0) + (tooth % 2))) / 2,
      1.25 * UNITS + (depth * (chance(1) + 1 - (tooth % 2))) / 2,
    ]
  })
}

/** A neck that its load stands on crumbles away, or that would only sink by the width of the crack and stand on the stump. */
function crushAt([from, to]: Line): Ring {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const reach = clamp(0.6 * length(dx, dy), CRUSHED.least, CRUSHED.most)
  const more = (0.7 * reach) / length(dx, dy)
  const longer: Line = [
    { x: from.x - dx * more, y: from.y - dy * more },
    { x: to.x + dx * more, y: to.y + dy * more },
  ]
  return roughLine(longer, (chance, _, tooth) => {
    const depth = Math.min(reach, 1.4 * TOOTH * (tooth + 0.5))
    return [-depth * (0.75 + chance(0) / 4), depth * (0.75 + chance(1) / 4)]
  })
}

/** A zigzag that is so many clip units wide. */
export function crackAlong(line: Line, thickness: number): Ring {
  return roughLine(line, (chance, width, tooth) => {
    const middle = Math.min(2 * UNITS, width / 6) * (tooth % 2 ? -1 : 1) * (0.2 + 0.8 * chance(2))
    return [middle - thickness / 2, middle + thickness / 2]
  })
}
