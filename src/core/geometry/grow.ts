import { convexHull } from './hull.js'
import { length } from './point.js'
import { ringPoints, type Region } from './ring.js'

/** Moves every edge a few clip units into the air. Sound only for distances far below a pixel. */
export function grow(region: Region, distance: number): Region {
  return region.map((ring) => {
    const grown: number[] = []
    for (let i = 0, h = ring.length - 2; i < ring.length; h = i, i += 2) {
      const j = (i + 2) % ring.length
      const before = length(ring[i] - ring[h], ring[i + 1] - ring[h + 1])
      const after = length(ring[j] - ring[i], ring[j + 1] - ring[i + 1])
      const x = (ring[i + 1] - ring[h + 1]) / before + (ring[j + 1] - ring[i + 1]) / after
      const y = (ring[h] - ring[i]) / before + (ring[i] - ring[j]) / after
      // The floor keeps the mitre of a sharp corner short.
      const mitre = (2 * distance) / Math.max(x * x + y * y, 0.25)
      grown.push(ring[i] + Math.round(x * mitre), ring[i + 1] + Math.round(y * mitre))
    }
    return grown
  })
}

/** A convex area that holds every point within `distance` of the region. */
export function surroundings(region: Region, distance: number): Region {
  const short = Math.ceil(distance * (Math.SQRT2 - 1))
  const hull = convexHull(region.flatMap((ring) => ringPoints(ring)))
  const points = ringPoints(hull).flatMap(({ x, y }) =>
    [-1, 1].flatMap((across) =>
      [-1, 1].flatMap((down) => [
        { x: x + across * distance, y: y + down * short },
        { x: x + across * short, y: y + down * distance },
      ]),
    ),
  )
  return [convexHull(points)]
}
