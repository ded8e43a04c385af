import { spend } from '../work.js'
import { boundsHold } from './bounds.js'
import { EdgeGrid } from './EdgeGrid.js'
import { linkEdges } from './link.js'
import { measure, type Measures } from './measure.js'
import { inward, side, type Point } from './point.js'
import { contains, type Region, type Ring } from './ring.js'

/** One connected area: its outer ring, then its own holes. */
export type Polygon = Region

/** Sorts a region into connected polygons. Clipper's own poly trees do not work in this port. */
export function polygonsOf(region: Region): Polygon[] {
  const rings = separateTouching(region)
  if (rings.length === 1) return measure(rings[0]).area > 0 ? [rings] : []
  const nests = rings.map((ring) => ({ polygon: [ring], outer: measure(ring) })).filter(({ outer }) => outer.area > 0)
  const smallestFirst = nests.toSorted((a, b) => a.outer.area - b.outer.area)
  for (const ring of rings) {
    const hole = measure(ring)
    if (hole.area >= 0) continue
    spend(nests.length / 64)
    const around = smallestFirst.filter(({ outer }) => couldHold(outer, hole))
    const { x, y } = pointBeside(ring, 0.25)
    const parent = around.find((nest) => nest === around.at(-1) || contains([nest.polygon[0]], x, y))
    parent?.polygon.push(ring)
  }
  return nests.map(({ polygon }) => polygon)
}

/** Whether a ring is large enough to hold another, and lies around the middle of it. */
export function couldHold(outer: Measures, inner: Measures): boolean {
  const x = (inner.minX + inner.maxX) / 2
  const y = (inner.minY + inner.maxY) / 2
  return outer.area > Math.abs(inner.area) && boundsHold(outer, { x, y })
}

/** A point `depth` into the land from the middle of one of a ring's edges. */
export function pointBeside(ring: Ring, depth: number, edge = 0) {
  const i = 2 * edge
  const j = (i + 2) % ring.length
  return inward(
    (ring[i] + ring[j]) / 2,
    (ring[i + 1] + ring[j + 1]) / 2,
    ring[j] - ring[i],
    ring[j + 1] - ring[i + 1],
    depth,
  )
}

/** Relinks rings that meet in a vertex, or where a vertex rests on an edge, so that each bounds one connected area. */
function separateTouching(region: Region): Region {
  if (region.length === 0 || (region.length === 1 && region[0].length <= 8)) return region
  const grid = new EdgeGrid(region)
  const { edges } = grid
  spend(edges.length / 16)
  /** By edge, the vertices that rest on it. */
  const resting = new Map<number, Point[]>()
  let touching = false
  let own = 0
  let x = 0
  let y = 0
  const touch = (edge: number) => {
    const ax = edges[4 * edge]
    const ay = edges[4 * edge + 1]
    const bx = edges[4 * edge + 2]
    const by = edges[4 * edge + 3]
    if (edge === own || side(ax, ay, bx, by, x, y) !== 0) return false
    const between = (x - ax) * (x - bx) + (y - ay) * (y - by) < 0
    if (between && !resting.get(edge)?.push({ x, y })) resting.set(edge, [{ x, y }])
    touching ||= between || (x === ax && y === ay)
    return false
  }
  for (; own < edges.length / 4; own++) grid.find((x = edges[4 * own]), (y = edges[4 * own + 1]), touch)
  return touching ? linkEdges(splitEdges(edges, resting)) : region
}

function splitEdges(edges: readonly number[], stops: ReadonlyMap<number, Point[]>): number[] {
  const split: number[] = []
  for (let e = 0; e < edges.length; e += 4) {
    const gone = ({ x, y }: Point) => Math.abs(x - edges[e]) + Math.abs(y - edges[e + 1])
    split.push(edges[e], edges[e + 1])
    for (const { x, y } of stops.get(e / 4)?.sort((a, b) => gone(a) - gone(b)) ?? []) {
      if (x !== split.at(-2) || y !== split.at(-1)) split.push(x, y, x, y)
    }
    split.push(edges[e + 2], edges[e + 3])
  }
  return split
}
