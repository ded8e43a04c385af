import { boundsTouch, type Bounds } from '../geometry/bounds.js'
import { measure } from '../geometry/measure.js'
import { length, segmentDistance, side } from '../geometry/point.js'
import { regionBounds, type Region } from '../geometry/ring.js'
import { onBorder, sideOf } from '../land/borders.js'
import type { Scars } from '../land/chunk.js'
import { UNITS } from '../units.js'
import { spend } from '../work.js'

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
 * `spare` is the area that the carve removed; smoothing gives back less than half of that. It uses up `cutScars`.
 */
export function smoothJoins(cut: Region, cutScars: readonly Scars[], others: Region, bounds: Bounds, spare: number) {
  let cutLength = 0
  cut.forEach((ring, r) =>
    forEachNewEdge(cutScars[r], (edge) => {
      const end = (2 * edge + 2) % ring.length
      cutLength += length(ring[end] - ring[2 * edge], ring[end + 1] - ring[2 * edge + 1])
    }),
  )
  if (spare >= DEEP * cutLength) return { land: cut, scars: cutScars.map(age) }

  const land = cut.map((ring) => ring.slice())
  let budget = spare / 2
  const scars = land.map((ring, r) => {
    let marks = cutScars[r]
    if (!marks.includes(NEW_EDGE)) return marks
    for (let vertex = 0; vertex < marks.length && marks.length > 3; vertex++) {
      const count = marks.length
      const previous = (vertex + count - 1) % count
      const next = (vertex + 1) % count
      const before = marks[previous]
      const after = marks[vertex]
      // Only between two old scars: the new cut stays exact, so repeating it changes nothing.
      if (before === 0 || after === 0 || before === NEW_EDGE || after === NEW_EDGE) continue
      const towards = wayToCut(marks, vertex)
      if (towards === 0) {
        // Skips to just before the next new edge, which may lie past the ring's end.
        const ahead = marks.indexOf(NEW_EDGE, vertex)
        vertex = (ahead < 0 ? count + marks.indexOf(NEW_EDGE) : ahead) - REACH - 1
        continue
      }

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
      if (added > budget || onBorder(bounds, x, y) || sideOf(bounds, ax, ay, bx, by) >= 0) continue
      if (holdsVertex(corner, land, others)) continue

      budget -= added
      marks[previous] = 1 + moved
      marks = marks.copyWithin(vertex, vertex + 1).subarray(0, -1)
      ring.splice(2 * vertex--, 2)
    }
    return age(marks.slice())
  })
  return { land, scars }
}

/** Turns new edges into scars that have not moved, in place. */
function age(scars: Scars): Scars {
  forEachNewEdge(scars, (edge) => (scars[edge] = 1))
  return scars
}

function forEachNewEdge(scars: Scars, visit: (edge: number) => void): void {
  for (let edge = scars.indexOf(NEW_EDGE); edge >= 0; edge = scars.indexOf(NEW_EDGE, edge + 1)) visit(edge)
}

type Corner = [ax: number, ay: number, x: number, y: number, bx: number, by: number]

/** 1 if the nearest new edge within reach comes after a vertex, −1 if before, and 0 if there is none. */
function wayToCut(marks: Scars, vertex: number): number {
  for (let gap = 1; gap <= REACH; gap++) {
    if (marks[(vertex + gap) % marks.length] === NEW_EDGE) return 1
    if (marks[(vertex - 1 - gap + REACH * marks.length) % marks.length] === NEW_EDGE) return -1
  }
  return 0
}

/** Whether another vertex lies in the corner's triangle, so that cutting the corner would make edges cross. */
function holdsVertex(corner: Corner, changing: Region, others: Region): boolean {
  const [ax, ay, x, y, bx, by] = corner
  const turn = Math.sign(side(...corner))
  if (turn === 0) return false
  let held = 0
  const bounds = regionBounds([corner])
  const { minX, maxX } = bounds
  const region = changing.concat(others.filter((ring) => boundsTouch(measure(ring), bounds)))
  spend(others.length / 32)
  for (const ring of region) {
    spend(ring.length / 512)
    for (let i = 0; i < ring.length; i += 2) {
      const px = ring[i]
      if (px < minX || px > maxX) continue
      const py = ring[i + 1]
      if (turn * side(bx, by, ax, ay, px, py) < 0 || turn * side(ax, ay, x, y, px, py) < 0) continue
      if (turn * side(x, y, bx, by, px, py) >= 0) held++
    }
  }
  return held > 3
}
