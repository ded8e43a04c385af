import { include, noBounds, type Bounds } from './bounds.js'
import { vertexKey } from './link.js'
import { forEachEdge, type Region } from './ring.js'

type Edge = [ax: number, ay: number, bx: number, by: number]

/** Around the edges that only one of two regions has, and so around all that differs. `null` if nothing does. */
export function differingBounds(a: Region, b: Region): Bounds | null {
  /** By their starts. Several edges start where rings touch. */
  const unmatched = new Map<number, Edge[]>()
  for (const rings of [ringsNotIn(a, b), ringsNotIn(b, a)]) {
    forEachEdge(rings, (ax, ay, bx, by) => {
      const key = vertexKey(ax, ay)
      const edges = unmatched.get(key)
      if (!edges) return void unmatched.set(key, [[ax, ay, bx, by]])
      const twin = edges.findIndex((edge) => edge[2] === bx && edge[3] === by)
      if (twin < 0) edges.push([ax, ay, bx, by])
      else if (edges.length > 1) edges.splice(twin, 1)
      else unmatched.delete(key)
    })
  }
  const bounds = noBounds()
  for (const [ax, ay, bx, by] of [...unmatched.values()].flat()) {
    include(bounds, ax, ay)
    include(bounds, bx, by)
  }
  return unmatched.size > 0 ? bounds : null
}

function ringsNotIn(region: Region, other: Region): Region {
  const rings = new Set(other)
  return region.filter((ring) => !rings.has(ring))
}
