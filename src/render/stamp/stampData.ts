import { boundsTouch, segmentNear, type Bounds } from '../../core/geometry/bounds.js'
import { forEachEdge, regionBounds, type Region } from '../../core/geometry/ring.js'
import { triangulate } from '../../core/geometry/triangulate.js'
import { memoize } from '../../core/memoize.js'

// Regions as the flat lists that a Stamper takes, less what cannot show in `area`. All is in clip units.

const triangleList = /* @__PURE__ */ memoize((region: Region) => {
  const { vertices, indices } = triangulate(region)
  return indices.flatMap((index) => [vertices[2 * index], vertices[2 * index + 1]])
})

export function trianglesIn(regions: readonly Region[], area: Bounds): number[] {
  return regions.flatMap((region) => (boundsTouch(regionBounds(region), area) ? triangleList(region) : []))
}

export function edgesIn(regions: readonly Region[], area: Bounds): number[] {
  const edges: number[] = []
  for (const region of regions) {
    forEachEdge(region, (ax, ay, bx, by) => segmentNear(area, ax, ay, bx, by) && edges.push(ax, ay, bx, by))
  }
  return edges
}
