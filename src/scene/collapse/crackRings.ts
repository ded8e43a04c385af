import type { Fracture } from '../../core/collapse/Collapse.js'
import { crackAlong, type Line } from '../../core/collapse/roughLine.js'
import { length } from '../../core/geometry/point.js'
import type { Ring } from '../../core/geometry/ring.js'
import { UNITS } from '../../core/units.js'

/** Where along a neck a hairline leaves its crack, to which side, and how it leans. */
const BRANCHES = [
  [0.35, 1, 0.3],
  [0.62, -1, -0.25],
] as const

/** The cracks of a fracture, in clip units, when it has gone so far from 0 to 1. */
export function crackRings({ lines }: Fracture, progress: number): Ring[] {
  return lines.flatMap((line) => [
    crackAlong(line, (1 + 2 * progress) * UNITS),
    ...branchesOf(line, progress).map((branch) => crackAlong(branch, (0.6 + 0.5 * progress) * UNITS)),
  ])
}

/** They run along the neck, since that is where there is land. */
function branchesOf([from, to]: Line, progress: number): Line[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const width = length(dx, dy)
  const reach = Math.min(0.7, (12 * UNITS) / width) * progress
  if (!(width > 6 * UNITS && reach * width > 2 * UNITS)) return []
  return BRANCHES.map(([along, side, lean]) => {
    const start = { x: from.x + dx * along, y: from.y + dy * along }
    return [start, { x: start.x + (dx * lean - dy * side) * reach, y: start.y + (dy * lean + dx * side) * reach }]
  })
}
