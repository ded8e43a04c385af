import { spend } from '../work.js'
import { sharedBounds } from './bounds.js'
import { forEachEdge, regionBounds, type Region } from './ring.js'

/** A slanted or upright edge, from its upper end down. */
interface SweptEdge {
  x: number
  top: number
  bottom: number
  slope: number
  /** The index of its region, and what crossing it to the right adds to the winding there. */
  owner: number
  turn: number
}

/** Edges that swap places by less than this many clip units do not cross. */
const TOUCHING = 1e-3

const xAt = ({ x, top, slope }: SweptEdge, y: number) => x + slope * (y - top)

/**
 * Measures what lies in all of `masks`, by the last of `layers` that covers it: item 0 of the result is under no layer, and
 * item 1 under the first. It makes no polygons, so it is several times as quick as clipping, and does not round.
 */
export function sweepAreas(masks: readonly Region[], layers: readonly Region[]): number[] {
  const areas = [0, ...layers.map(() => 0)]
  // All counts from their corner, so that the result is the same anywhere on a map.
  const { minX, minY, maxX, maxY } = masks.map(regionBounds).reduce(sharedBounds)
  const height = maxY - minY
  const regions = [...masks, ...layers]
  const waiting: SweptEdge[] = []
  regions.forEach((region, owner) =>
    forEachEdge(region, (ax, ay, bx, by) => {
      const top = Math.max(0, Math.min(ay, by) - minY)
      const bottom = Math.min(height, Math.max(ay, by) - minY)
      if (top >= bottom || Math.min(ax, bx) > maxX) return
      const slope = (bx - ax) / (by - ay)
      waiting.push({ x: ax - minX + slope * (top + minY - ay), top, bottom, slope, owner, turn: by < ay ? 1 : -1 })
    }),
  )
  waiting.sort((a, b) => b.top - a.top)

  const windings = regions.map(() => 0)
  let edges: SweptEdge[] = []
  for (let top = 0, bottom; top < height; top = bottom) {
    edges = edges.filter((edge) => edge.bottom > top)
    while (waiting.at(-1)?.top === top) edges.push(waiting.pop()!)
    bottom = waiting.at(-1)?.top ?? height
    for (const edge of edges) bottom = Math.min(bottom, edge.bottom)
    bottom = untangle(edges, top, bottom)

    windings.fill(0)
    for (let i = 0; i + 1 < edges.length; i++) {
      windings[edges[i].owner] += edges[i].turn
      let inside = 0
      while (inside < masks.length && windings[inside] > 0) inside++
      if (inside < masks.length) continue
      let layer = layers.length
      while (layer > 0 && windings[inside + layer - 1] <= 0) layer--
      const middle = (top + bottom) / 2
      areas[layer] += (xAt(edges[i + 1], middle) - xAt(edges[i], middle)) * (bottom - top)
    }
  }
  return areas
}

/** Sorts edges from left to right, and returns how far down from `top` they stay so, at most to `bottom`. */
function untangle(edges: SweptEdge[], top: number, bottom: number): number {
  spend(edges.length / 32)
  const middle = (top + bottom) / 2
  // They are nearly in order already.
  for (let i = 1; i < edges.length; i++) {
    const edge = edges[i]
    let at = i
    for (; at > 0 && xAt(edges[at - 1], middle) > xAt(edge, middle); at--) edges[at] = edges[at - 1]
    edges[at] = edge
  }
  let end = bottom
  for (let i = 1; i < edges.length; i++) {
    const above = xAt(edges[i], top) - xAt(edges[i - 1], top)
    const below = xAt(edges[i], bottom) - xAt(edges[i - 1], bottom)
    const crossing = top + ((bottom - top) * above) / (above - below)
    if (Math.min(above, below) < -TOUCHING && crossing > top) end = Math.min(end, crossing)
  }
  return end < bottom ? untangle(edges, top, end) : bottom
}
