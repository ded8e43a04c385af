import { convexHull } from './hull.js'
import { length, type Point } from './point.js'
import { ringPoints, type Region, type Ring } from './ring.js'

/** Moves every edge a few clip units into the air. Sound only for distances far below a pixel. */
export function grow(region: Region, distance: number): Region {
  return move(region, distance, () => 1)
}

/** Covers what rounding does to a region. Level and upright edges are never rounded, so tiles on a grid stay exact. */
export function growSlanted(region: Region, distance: number): Region {
  return move(region, distance, ({ x, y }) => (x * y === 0 ? 0 : 1))
}

function move(region: Region, distance: number, share: (normal: Point) => number): Region {
  return region.map((ring) => {
    const grown: number[] = []
    for (let i = 0, h = ring.length - 2; i < ring.length; h = i, i += 2) {
      const [before, after] = [normal(ring, h, i), normal(ring, i, (i + 2) % ring.length)]
      const { x, y } = shift(before, share(before), after, share(after))
      grown.push(ring[i] + Math.round(x * distance), ring[i + 1] + Math.round(y * distance))
    }
    return grown
  })
}

function normal(ring: Ring, from: number, to: number): Point {
  const size = length(ring[to] - ring[from], ring[to + 1] - ring[from + 1])
  return { x: (ring[to + 1] - ring[from + 1]) / size, y: (ring[from] - ring[to]) / size }
}

/** Where the corner between two edges goes, for a distance of 1. The floors keep a sharp corner's mitre short. */
function shift(a: Point, moveA: number, b: Point, moveB: number): Point {
  const bend = a.x * b.y - a.y * b.x
  if (moveA + moveB === 0) return { x: 0, y: 0 }
  if (Math.abs(bend) > 0.25) return { x: (moveA * b.y - moveB * a.y) / bend, y: (moveB * a.x - moveA * b.x) / bend }
  const mitre = 2 / Math.max((a.x + b.x) * (a.x + b.x) + (a.y + b.y) * (a.y + b.y), 0.25)
  return { x: (a.x + b.x) * mitre, y: (a.y + b.y) * mitre }
}

/** A convex area that holds every point within `distance` of the region. */
export function surroundings(region: Region, distance: number): Region {
  const short = Math.ceil(distance * (Math.SQRT2 - 1))
  const hull = convexHull(region.flatMap((ring) => ringPoints(ring)))
  const octagon = [distance, short, short, distance, -short, distance, -distance, short]
  octagon.push(...octagon.map((value) => -value))
  /** The corner of the octagon that lies farthest out from the hull's edge between two vertices. */
  const outermost = (from: number, to: number) => {
    const [x, y] = [hull[to + 1] - hull[from + 1], hull[from] - hull[to]]
    let best = 0
    for (let k = 2; k < 16; k += 2)
      if (x * (octagon[k] - octagon[best]) + y * (octagon[k + 1] - octagon[best + 1]) > 0) best = k
    return best
  }
  const ring: number[] = []
  for (let i = 0, corner = outermost(hull.length - 2, 0); i < hull.length; i += 2) {
    const last = outermost(i, (i + 2) % hull.length)
    ring.push(hull[i] + octagon[corner], hull[i + 1] + octagon[corner + 1])
    while (corner !== last)
      ring.push(hull[i] + octagon[(corner = (corner + 2) % 16)], hull[i + 1] + octagon[corner + 1])
  }
  return [ring]
}
