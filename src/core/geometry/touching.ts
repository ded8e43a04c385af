import { spend } from '../work.js'
import { differingBounds } from './differingBounds.js'
import { EdgeGrid } from './EdgeGrid.js'
import { linkEdges } from './link.js'
import { side, type Point } from './point.js'
import { vertexCount, type Region } from './ring.js'

/** With no more vertices than this, searching all of a region is quicker than finding what changed in it. */
const FEW = 256

/** Larger regions in which nothing touches. */
const apart = /* @__PURE__ */ new WeakSet<Region>()

/** Relinks rings that meet in a vertex, or where a vertex rests on an edge, so that each bounds one connected area. */
export function separateTouching(region: Region, former?: Region): Region {
  if (region.length === 0 || (region.length === 1 && region[0].length <= 8)) return region
  if (!(former && staysApart(former, region))) {
    const grid = new EdgeGrid(region)
    const resting = findTouches(grid)
    if (resting) return linkEdges(splitEdges(grid.edges, resting))
  }
  if (vertexCount(region) > FEW) apart.add(region)
  return region
}

/** Where nothing touched before, only a new edge can. */
function staysApart(former: Region, region: Region): boolean {
  if (!apart.has(former)) return false
  const changed = differingBounds(former, region)
  return !changed || !findTouches(new EdgeGrid(region, 0, changed))
}

/** By edge, the vertices that rest on it between its ends. It is `null` if nothing touches, not even in a vertex. */
function findTouches(grid: EdgeGrid): Map<number, Point[]> | null {
  const { edges } = grid
  spend(edges.length / 16)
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
  return touching ? resting : null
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
