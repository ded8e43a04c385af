import { length, segmentDistance, side } from '../geometry/point.js'
import { forEachEdge, type Region, type Ring } from '../geometry/ring.js'
import { ROUNDING } from '../units.js'
import type { Scars } from './chunk.js'

/**
 * Clipper cannot carry data along an edge, so each edge of its result takes the scar of the source edge that it lies
 * on. An edge that lies on none gets `otherwise`. Source rings past the end of `scars` count as clean.
 */
export function inheritScars(result: Region, source: Region, scars: readonly Scars[], otherwise: number): Scars[] {
  const inherited = result.map((ring) => new Uint8Array(ring.length / 2).fill(otherwise))
  // Edges mostly come back in their old order, so each search starts after the last match.
  let lastRing = 0
  let next = 0
  forEachEdge(result, (ax, ay, bx, by, edge, ring) => {
    for (let tried = 0; tried < source.length; tried++) {
      const r = (lastRing + tried) % source.length
      const found = edgeUnder(source[r], tried === 0 ? next : 0, ax, ay, bx, by)
      if (found < 0) continue
      inherited[ring][edge] = scars[r]?.[found >> 1] ?? 0
      lastRing = r
      next = (found + 2) % source[r].length
      return
    }
  })
  return inherited
}

/** Where in a ring the edge that a→b lies on starts, or −1. The search goes once round from `first`. */
function edgeUnder(ring: Ring, first: number, ax: number, ay: number, bx: number, by: number): number {
  const x = (ax + bx) / 2
  let i = first
  do {
    const j = i + 2 === ring.length ? 0 : i + 2
    const across =
      (x - ring[i]) * (x - ring[j]) <= 0 || Math.abs(x - ring[i]) <= ROUNDING || Math.abs(x - ring[j]) <= ROUNDING
    if (across && liesOn(ax, ay, bx, by, ring[i], ring[i + 1], ring[j], ring[j + 1])) return i
    i = j
  } while (i !== first)
  return -1
}

function liesOn(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): boolean {
  if (ax === cx && ay === cy && bx === dx && by === dy) return true
  if (segmentDistance((ax + bx) / 2, (ay + by) / 2, cx, cy, dx, dy) > ROUNDING) return false
  const allowed = ROUNDING * length(dx - cx, dy - cy)
  return Math.abs(side(cx, cy, dx, dy, ax, ay)) <= allowed && Math.abs(side(cx, cy, dx, dy, bx, by)) <= allowed
}
