import { linkEdges } from '../geometry/link.js'
import { segmentDistance } from '../geometry/point.js'
import { cleanRing, forEachEdge, type Ring } from '../geometry/ring.js'
import { CHUNK_UNITS, ROUNDING } from '../units.js'
import { exposedBorders, sideOf } from './borders.js'
import { chunkBounds, chunkOf, filledKeys, type Land } from './land.js'

/** The land's closed rings with no trace of chunks, in clip units. */
export function outlinesOf(land: Land): Ring[] {
  const edges: number[] = []
  for (const key of filledKeys(land)) {
    const bounds = chunkBounds(land, key)
    forEachEdge(chunkOf(land, key).land, (ax, ay, bx, by) => {
      if (sideOf(bounds, ax, ay, bx, by) < 0) edges.push(ax, ay, bx, by)
    })
    for (const value of exposedBorders(land, key)) edges.push(value)
  }
  return linkEdges(edges)
    .map((ring) => cleanRing(dropSeamVertices(ring)))
    .filter((ring) => ring.length > 0)
}

/** An edge that crosses a seam was cut there. This makes it one edge again. */
function dropSeamVertices(ring: Ring): Ring {
  const kept: number[] = []
  for (let i = 0; i < ring.length; i += 2) {
    const [x, y] = [ring[i], ring[i + 1]]
    const [fromX, fromY] = (kept.length > 0 ? kept : ring).slice(-2)
    const [toX, toY] = i + 2 < ring.length ? [ring[i + 2], ring[i + 3]] : kept
    const onSeam = x % CHUNK_UNITS === 0 || y % CHUNK_UNITS === 0
    if (!(onSeam && segmentDistance(x, y, fromX, fromY, toX, toY) <= ROUNDING)) kept.push(x, y)
  }
  return kept
}
