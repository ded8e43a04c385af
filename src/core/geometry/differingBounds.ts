import { include, noBounds, type Bounds } from './bounds.js'
import { forEachEdge, type Region } from './ring.js'

/** Around the edges that only one of two regions has, and so around all that differs. `null` if nothing does. */
export function differingBounds(a: Region, b: Region): Bounds | null {
  const unmatched = new Map<string, number[]>()
  for (const rings of [a.filter((ring) => !b.includes(ring)), b.filter((ring) => !a.includes(ring))]) {
    forEachEdge(rings, (ax, ay, bx, by) => {
      const key = `${ax} ${ay} ${bx} ${by}`
      if (!unmatched.delete(key)) unmatched.set(key, [ax, ay, bx, by])
    })
  }
  const bounds = noBounds()
  for (const [ax, ay, bx, by] of unmatched.values()) {
    include(bounds, ax, ay)
    include(bounds, bx, by)
  }
  return unmatched.size > 0 ? bounds : null
}
