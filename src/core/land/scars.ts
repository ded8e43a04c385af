import { EdgeGrid } from '../geometry/EdgeGrid.js'
import { length, segmentDistance, side } from '../geometry/point.js'
import { forEachEdge, type Region } from '../geometry/ring.js'
import { ROUNDING } from '../units.js'
import type { Scars } from './chunk.js'

/**
 * Clipper cannot carry data along an edge, so each edge of its result takes the scar of the source edge that it lies
 * on. An edge that lies on none gets `otherwise`. Source edges past the end of `scars` count as clean.
 */
export function inheritScars(
  result: Region,
  source: Region,
  scars: readonly ArrayLike<number>[] | undefined,
  otherwise: number,
): Scars[] {
  const grid = new EdgeGrid(source, ROUNDING)
  const { edges } = grid
  const byEdge: number[] = []
  forEachEdge(source, (_ax, _ay, _bx, _by, edge, ring) => byEdge.push(scars?.[ring]?.[edge] ?? 0))

  const inherited = result.map((ring) => new Uint8Array(ring.length / 2))
  // Edges mostly come back whole and in their old order.
  let next = 0
  forEachEdge(result, (ax, ay, bx, by, edge, ring) => {
    const whole =
      edges[4 * next] === ax && edges[4 * next + 1] === ay && edges[4 * next + 2] === bx && edges[4 * next + 3] === by
    const found = whole
      ? next
      : grid.find((ax + bx) / 2, (ay + by) / 2, (other) => liesOn(ax, ay, bx, by, edges, 4 * other))
    inherited[ring][edge] = found < 0 ? otherwise : byEdge[found]
    if (found >= 0) next = (found + 1) % byEdge.length
  })
  return inherited
}

/** Whether a→b lies on the edge that starts at `edges[at]`. */
function liesOn(ax: number, ay: number, bx: number, by: number, edges: readonly number[], at: number): boolean {
  const x = (ax + bx) / 2
  const cx = edges[at]
  const dx = edges[at + 2]
  if (x < Math.min(cx, dx) - ROUNDING || x > Math.max(cx, dx) + ROUNDING) return false
  const cy = edges[at + 1]
  const dy = edges[at + 3]
  if (segmentDistance(x, (ay + by) / 2, cx, cy, dx, dy) > ROUNDING) return false
  const allowed = ROUNDING * length(dx - cx, dy - cy)
  return Math.abs(side(cx, cy, dx, dy, ax, ay)) <= allowed && Math.abs(side(cx, cy, dx, dy, bx, by)) <= allowed
}
