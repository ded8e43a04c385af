import { length, segmentDistance, side } from '../geometry/point.js'
import { forEachEdge, type Region } from '../geometry/ring.js'
import { ROUNDING } from '../units.js'
import type { Scars } from './chunk.js'

const STRIDE = 5

/**
 * Clipper cannot carry data along an edge, so each edge of its result takes the scar of the source edge that it lies
 * on. An edge that lies on none gets `otherwise`. Source rings past the end of `scars` count as clean.
 */
export function inheritScars(result: Region, source: Region, scars: readonly Scars[], otherwise: number): Scars[] {
  const edges: number[] = []
  forEachEdge(source, (ax, ay, bx, by, edge, ring) => edges.push(ax, ay, bx, by, scars[ring]?.[edge] ?? 0))
  const inherited = result.map((ring) => new Uint8Array(ring.length / 2).fill(otherwise))
  // Edges mostly come back in their old order, so each search starts after the last match.
  let next = 0
  forEachEdge(result, (ax, ay, bx, by, edge, ring) => {
    for (let tried = 0, e = next; tried < edges.length; tried += STRIDE, e += STRIDE) {
      if (e === edges.length) e = 0
      if (!liesOn(edges, e, ax, ay, bx, by)) continue
      inherited[ring][edge] = edges[e + 4]
      next = e + STRIDE
      return
    }
  })
  return inherited
}

function liesOn(edges: number[], e: number, ax: number, ay: number, bx: number, by: number): boolean {
  const x = (ax + bx) / 2
  const cx = edges[e]
  const dx = edges[e + 2]
  if ((x < cx - ROUNDING && x < dx - ROUNDING) || (x > cx + ROUNDING && x > dx + ROUNDING)) return false
  const cy = edges[e + 1]
  const dy = edges[e + 3]
  if (ax === cx && ay === cy && bx === dx && by === dy) return true
  if (segmentDistance(x, (ay + by) / 2, cx, cy, dx, dy) > ROUNDING) return false
  const allowed = ROUNDING * length(dx - cx, dy - cy)
  return Math.abs(side(cx, cy, dx, dy, ax, ay)) <= allowed && Math.abs(side(cx, cy, dx, dy, bx, by)) <= allowed
}
