import { checkCount, MAX_CHUNK_CROSSINGS, MAX_SHAPE_CROSSINGS } from '../limits.js'
import { isMetered, spend } from '../work.js'
import { EdgeGrid } from './EdgeGrid.js'
import { side } from './point.js'
import { forEachEdge, vertexCount, type Region, type Ring } from './ring.js'

// Clipper's time grows with the square of the number of crossings, so they are counted before it sees them.

/** Refuses a scribble. */
export function checkCrossings(rings: readonly Ring[]): void {
  // Each crossing is met from both of its edges.
  const crossings = countCrossings(rings, rings, 2 * MAX_SHAPE_CROSSINGS) / 2
  checkCount('places where the outline crosses itself', crossings, MAX_SHAPE_CROSSINGS, 'Untangle the outline.')
}

/** Refuses a shape that would shred the outlines of a chunk. */
export function checkCrossingsWith(outlines: Region, shape: Region): void {
  if (vertexCount(outlines) * vertexCount(shape) <= (isMetered() ? MAX_CHUNK_CROSSINGS / 16 : MAX_CHUNK_CROSSINGS))
    return
  const crossings = countCrossings(outlines, shape, MAX_CHUNK_CROSSINGS)
  checkCount('places where the shape crosses the outlines in one chunk', crossings, MAX_CHUNK_CROSSINGS, 'Simplify it.')
}

/** Stops counting once past `limit`. */
function countCrossings(region: Region, other: Region, limit: number): number {
  const grid = new EdgeGrid(other)
  const { edges } = grid
  let crossings = 0
  forEachEdge(region, (ax, ay, bx, by) => {
    if (crossings > limit) return
    grid.forEachNear(ax, ay, bx, by, (edge) => {
      const cx = edges[4 * edge]
      const cy = edges[4 * edge + 1]
      const dx = edges[4 * edge + 2]
      const dy = edges[4 * edge + 3]
      if (side(ax, ay, bx, by, cx, cy) * side(ax, ay, bx, by, dx, dy) >= 0) return
      if (side(cx, cy, dx, dy, ax, ay) * side(cx, cy, dx, dy, bx, by) < 0) crossings++
    })
  })
  spend(4 * crossings)
  return crossings
}
