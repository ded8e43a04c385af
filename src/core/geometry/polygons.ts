import { spend } from '../work.js'
import { boundsHold } from './bounds.js'
import { measure, type Measures } from './measure.js'
import { inward } from './point.js'
import { contains, type Region, type Ring } from './ring.js'
import { separateTouching } from './touching.js'

/** One connected area: its outer ring, then its own holes. */
export type Polygon = Region

/**
 * Sorts a region into connected polygons. Clipper's own poly trees do not work in this port.
 * It is quicker with `former`: a region that differs little from this one, and that was sorted before.
 */
export function polygonsOf(region: Region, former?: Region): Polygon[] {
  const rings = separateTouching(region, former)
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
