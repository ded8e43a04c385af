import { padBounds, type Bounds } from '../geometry/bounds.js'
import { positive } from '../geometry/clip.js'
import { linkEdges } from '../geometry/link.js'
import { clamp } from '../geometry/point.js'
import { cleanRegion, forEachEdge, type Region } from '../geometry/ring.js'
import { ROUNDING } from '../units.js'
import { borderEdge, sideOf } from './borders.js'

/** Where an edge along one side of a chunk begins or ends, and by how much that changes the number of such edges. */
type Stop = readonly [at: number, change: number]

/** Makes a region fit to be stored in a chunk. Seams are recognised by exact equality, so this is what makes walls. */
export function fitToChunk(region: Region, bounds: Bounds): Region {
  return mendBorders(snapToBorder(region, bounds), bounds)
}

/** Whether `fitToChunk` would have nothing to snap or mend. */
export function fitsChunk(region: Region, bounds: Bounds): boolean {
  const isSnapped = (value: number, i: number) => value === snap(value, i, bounds)
  return region.every((ring) => ring.every(isSnapped)) && isSound(region, bounds)
}

/** Puts vertices that Clipper rounded off a chunk's border back on it, and cuts off what was grown past it. */
export function snapToBorder(region: Region, bounds: Bounds): Region {
  return cleanRegion(region.map((ring) => ring.map((value, i) => snap(value, i, bounds))))
}

/** For the value at index `i` of a ring. */
function snap(value: number, i: number, bounds: Bounds): number {
  const min = i & 1 ? bounds.minY : bounds.minX
  const max = i & 1 ? bounds.maxY : bounds.maxX
  return value <= min + ROUNDING ? min : value >= max - ROUNDING ? max : value
}

/**
 * Removes strips of no width along a chunk's border: an edge each way with nothing between. The neighbour would take
 * one for land, and leave out its wall. It returns the very same region where there is none.
 */
export function mendBorders(region: Region, bounds: Bounds): Region {
  if (isSound(region, bounds)) return region
  // Snapping can also push an edge across another, which Clipper mostly undoes.
  const crossed = stopsOf(region, bounds).some((stops) => countsOf(stops).some((count) => count < 0 || count > 1))
  return withoutStrips(crossed ? positive(region) : region, bounds)
}

/** Whether every edge along the border runs forwards, and alone. */
function isSound(region: Region, bounds: Bounds): boolean {
  let sound = true
  const sides = stopsOf(region, bounds, () => (sound = false))
  return sound && sides.every((stops) => stops.length <= 2 || countsOf(stops).every((count) => count <= 1))
}

function withoutStrips(region: Region, bounds: Bounds): Region {
  const edges: number[] = []
  forEachEdge(region, (ax, ay, bx, by) => sideOf(bounds, ax, ay, bx, by) < 0 && edges.push(ax, ay, bx, by))
  const inner = padBounds(bounds, -1)
  stopsOf(region, bounds).forEach((stops, side) =>
    countsOf(stops).forEach((count, i) => {
      for (let copy = 0; copy < Math.abs(count); copy++) {
        const [from, to] = count > 0 ? [stops[i][0], stops[i + 1][0]] : [stops[i + 1][0], stops[i][0]]
        const [ax, ay, bx, by] = borderEdge(bounds, side, from, to)
        if (count > 0 && copy === 0) edges.push(ax, ay, bx, by)
        else {
          // A crossing too fine for Clipper. Bent off the border, the edge keeps its ring closed and is no seam.
          const x = clamp(Math.floor((ax + bx) / 2), inner.minX, inner.maxX)
          const y = clamp(Math.floor((ay + by) / 2), inner.minY, inner.maxY)
          edges.push(ax, ay, x, y, x, y, bx, by)
        }
      }
    }),
  )
  return cleanRegion(linkEdges(edges))
}

/** How many edges run from each stop to the next. */
function countsOf(stops: readonly Stop[]): number[] {
  let count = 0
  return stops.map(([at, change], i) => {
    count += change
    return stops[i + 1]?.[0] > at ? count : 0
  })
}

/** For each side, in rising order. An edge that runs backwards counts as −1. */
function stopsOf(region: Region, bounds: Bounds, onBackwards?: () => void): Stop[][] {
  const sides: Stop[][] = [[], [], [], []]
  forEachEdge(region, (ax, ay, bx, by) => {
    const side = sideOf(bounds, ax, ay, bx, by)
    if (side < 0) return
    const [from, to] = side & 1 ? [ay, by] : [ax, bx]
    const way = side < 2 ? 1 : -1
    if ((to - from) * way < 0) onBackwards?.()
    sides[side].push([from, way], [to, -way])
  })
  for (const stops of sides) if (stops.length > 0) stops.sort((a, b) => a[0] - b[0])
  return sides
}
