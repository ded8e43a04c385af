import { memoize } from '../memoize.js'
import { joinBounds, noBounds, type Bounds } from './bounds.js'
import { perimeter, regionArea, regionBounds, ringArea, type Region, type Ring } from './ring.js'

export interface Measures extends Readonly<Bounds> {
  readonly area: number
}

/** A stored ring's bounds and signed area. They are remembered, so an edit need not read the rings that it misses. */
export const measure = /* @__PURE__ */ memoize((ring: Ring): Measures => {
  const { minX, minY, maxX, maxY } = regionBounds([ring])
  return { minX, minY, maxX, maxY, area: ringArea(ring) }
})

export function measuredArea(region: Region): number {
  let area = 0
  for (const ring of region) area += measure(ring).area
  return area
}

export function measuredBounds(region: Region): Bounds {
  return region.reduce<Bounds>((bounds, ring) => joinBounds(bounds, measure(ring)), noBounds())
}

/** Whether a region, or the hole that a ring makes, is on average thinner than `width`. */
export function isThinnerThan(width: number, region: Region): boolean {
  return 2 * Math.abs(regionArea(region)) < width * perimeter(region)
}
