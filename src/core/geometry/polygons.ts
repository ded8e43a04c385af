import { boundsTouch } from './bounds.js'
import { linkEdges, vertexKey } from './link.js'
import { inward, side } from './point.js'
import { contains, forEachEdge, regionBounds, ringArea, type Region, type Ring } from './ring.js'

/** One connected area: its outer ring, then its own holes. */
export type Polygon = Region

/** Sorts a region into connected polygons. Clipper's own poly trees do not work in this port. */
export function polygonsOf(region: Region): Polygon[] {
  const rings = separateTouching(region).map((ring) => ({ ring, area: ringArea(ring) }))
  const outers = rings.filter(({ area }) => area > 0)
  const holes = rings.filter(({ area }) => area < 0)
  if (holes.length === 0) return outers.map(({ ring }) => [ring])

  const nests = outers.map(({ ring, area }) => ({ polygon: [ring], area, bounds: regionBounds([ring]) }))
  const smallestFirst = nests.toSorted((a, b) => a.area - b.area)
  for (const { ring, area } of holes) {
    const bounds = regionBounds([ring])
    const around = smallestFirst.filter((nest) => nest.area > -area && boundsTouch(nest.bounds, bounds))
    const { x, y } = pointBeside(ring, 0.25)
    const parent = around.find((nest) => contains([nest.polygon[0]], x, y)) ?? around.at(-1)
    parent?.polygon.push(ring)
  }
  return nests.map(({ polygon }) => polygon)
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
  if (region.length === 1 && region[0].length <= 8) return region
  const found: number[] = []
  for (const ring of region) for (let i = 0; i < ring.length; i += 2) found.push(vertexKey(ring[i], ring[i + 1]))
  const keys = new Float64Array(found).sort()
  let touching = false
  for (let i = 1; i < keys.length; i++) touching ||= keys[i] === keys[i - 1]
  forEachEdge(region, (ax, ay, bx, by) => (touching ||= verticesOn(keys, ax, ay, bx, by) !== null))
  if (!touching) return region

  const edges: number[] = []
  forEachEdge(region, (ax, ay, bx, by) => {
    edges.push(ax, ay)
    for (const [x, y] of verticesOn(keys, ax, ay, bx, by) ?? []) edges.push(x, y, x, y)
    edges.push(bx, by)
  })
  return linkEdges(edges)
}

/** The vertices strictly between a and b, in that order, if there are any. */
function verticesOn(keys: Float64Array, ax: number, ay: number, bx: number, by: number): [number, number][] | null {
  const from = vertexKey(ax, ay)
  const to = vertexKey(bx, by)
  const low = Math.min(from, to)
  const high = Math.max(from, to)
  let first = 0
  for (let end = keys.length; first < end;) {
    const middle = (first + end) >> 1
    if (keys[middle] <= low) first = middle + 1
    else end = middle
  }
  let stops: [number, number][] | null = null
  for (let i = first; keys[i] < high; i++) {
    const x = Math.floor(keys[i] / 2 ** 24)
    const y = keys[i] - x * 2 ** 24
    if (side(ax, ay, bx, by, x, y) === 0 && keys[i] !== keys[i - 1]) (stops ??= []).push([x, y])
  }
  return stops && from > to ? stops.reverse() : stops
}
