import type { Bounds } from '../geometry/bounds.js'
import { length, segmentDistance, side } from '../geometry/point.js'
import { forEachEdge, type Region } from '../geometry/ring.js'
import { onBorder } from '../land/borders.js'
import type { Scars } from '../land/chunk.js'
import { UNITS } from '../units.js'

/** Marks the edges that the present carve made, until `smoothJoins` turns them into ordinary scars. */
export const NEW_EDGE = 255

/** About the most that smoothing may move a scar, over all the carves that ever touch it. */
const MAX_DRIFT = 0.45 * UNITS

/** How many old vertices before or after a new edge may go. */
const REACH = 16

/** A cut this deep on average is a crater, not a step of a drill, and its neighbours are left as they are. */
const DEEP = 6 * UNITS

/**
 * A drill leaves a few vertices at every step. This merges nearly straight scars next to the new cut. Each scar records
 * how far it has moved so far, so a long curve cannot creep away from where it was dug.
 * `spare` is the area that the carve removed; smoothing gives back less than half of that.
 */
export function smoothJoins(cut: Region, cutScars: readonly Scars[], others: Region, bounds: Bounds, spare: number) {
  let cutLength = 0
  forEachEdge(cut, (ax, ay, bx, by, edge, ring) => {
    if (cutScars[ring][edge] === NEW_EDGE) cutLength += length(bx - ax, by - ay)
  })
  if (spare >= DEEP * cutLength) return { land: cut, scars: cutScars.map(age) }

  const land = cut.map((ring) => ring.slice())
  const obstacles = [...land, ...others]
  let budget = spare / 2
  const scars = land.map((ring, r) => {
    const marks = Array.from(cutScars[r])
    for (let vertex = 0; vertex < marks.length && marks.length > 3; vertex++) {
      const count = marks.length
      const previous = (vertex + count - 1) % count
      const next = (vertex + 1) % count
      const before = marks[previous]
      const after = marks[vertex]
      // Only between two old scars: the new cut stays exact, so repeating it changes nothing.
      if (before === 0 || after === 0 || before === NEW_EDGE || after === NEW_EDGE) continue
      const towards = wayToCut(marks, vertex)
      if (towards === 0) continue

      const [ax, ay] = [ring[2 * previous], ring[2 * previous + 1]]
      const [x, y] = [ring[2 * vertex], ring[2 * vertex + 1]]
      const [bx, by] = [ring[2 * next], ring[2 * next + 1]]
      // Drift adds up with every merge, so a long scar waits until the one nearer the drill has grown to match it.
      const ratio = length(bx - x, by - y) / length(x - ax, y - ay)
      const allowed = (towards > 0 ? ratio < 0.5 : ratio > 2) ? MAX_DRIFT / 3 : MAX_DRIFT
      // A scar has drifted most around its middle, and that moves half as far as the corner does.
      const offset = segmentDistance(x, y, ax, ay, bx, by)
      const moved = Math.round(Math.max(offset, Math.max(before, after) - 1 + offset / 2))
      if (moved > allowed) continue
      const corner: Corner = [ax, ay, x, y, bx, by]
      const added = -side(...corner) / 2
      if (added > budget || onBorder(bounds, x, y) || holdsVertex(corner, obstacles)) continue

      budget -= added
      marks[previous] = 1 + moved
      marks.splice(vertex, 1)
      ring.splice(2 * vertex--, 2)
    }
    return age(new Uint8Array(marks))
  })
  return { land, scars }
}

/** Turns new edges into scars that have not moved, in place. */
function age(scars: Scars): Scars {
  for (let i = 0; i < scars.length; i++) if (scars[i] === NEW_EDGE) scars[i] = 1
  return scars
}

type Corner = [ax: number, ay: number, x: number, y: number, bx: number, by: number]

/** 1 if the nearest new edge within reach comes after a vertex, −1 if before, and 0 if there is none. */
function wayToCut(marks: number[], vertex: number): number {
  for (let gap = 1; gap <= REACH; gap++) {
    if (marks[(vertex + gap) % marks.length] === NEW_EDGE) return 1
    if (marks[(vertex - 1 - gap + REACH * marks.length) % marks.length] === NEW_EDGE) return -1
  }
  return 0
}

/** Whether another vertex lies in the corner's triangle, so that cutting the corner would make edges cross. */
function holdsVertex(corner: Corner, region: Region): boolean {
  const [ax, ay, x, y, bx, by] = corner
  const turn = Math.sign(side(...corner))
  if (turn === 0) return false
  let held = 0
  for (const ring of region) {
    for (let i = 0; i < ring.length; i += 2) {
      const px = ring[i]
      const py = ring[i + 1]
      if (turn * side(bx, by, ax, ay, px, py) < 0 || turn * side(ax, ay, x, y, px, py) < 0) continue
      if (turn * side(x, y, bx, by, px, py) >= 0) held++
    }
  }
  return held > 3
}
