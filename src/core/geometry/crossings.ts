import { checkCount, MAX_SHAPE_CROSSINGS } from '../limits.js'
import { side } from './point.js'
import { forEachEdge, type Ring } from './ring.js'

/** Refuses a scribble before Clipper sees it: its time grows with the square of the number of crossings. */
export function checkCrossings(rings: readonly Ring[]): void {
  const edges: [ax: number, ay: number, bx: number, by: number][] = []
  forEachEdge(rings, (ax, ay, bx, by) => edges.push(ay <= by ? [ax, ay, bx, by] : [bx, by, ax, ay]))
  edges.sort((a, b) => a[1] - b[1])
  let crossings = 0
  edges.forEach(([ax, ay, bx, by], i) => {
    for (let j = i + 1; j < edges.length && edges[j][1] < by; j++) {
      const other = edges[j]
      if (side(ax, ay, bx, by, other[0], other[1]) * side(ax, ay, bx, by, other[2], other[3]) >= 0) continue
      if (side(...other, ax, ay) * side(...other, bx, by) < 0) crossings++
    }
    checkCount('places where the outline crosses itself', crossings, MAX_SHAPE_CROSSINGS, 'Untangle the outline.')
  })
}
