// A resting body hovers a little over the ground. Left so, a settled piece would be land that nothing holds, and that
// does not fall when the ground is dug away. Spots join it to the land, and add next to no area.
import { length, type Point } from '../../core/geometry/point.js'
import { forEachEdge, type Region, type Ring } from '../../core/geometry/ring.js'
import type { Hit, View } from '../../core/query/hit.js'
import { nearestSurface } from '../../core/query/nearestSurface.js'
import { UNITS } from '../../core/units.js'

// In map pixels. Two colliders may each stray 0.75 from their outline, and keep a skin of 0.5.
const MAX_GAP = 2.5
const SEARCH_STEP = 2
const SPACING = 16
/** How far a spot reaches to each side, and into the land at each end. */
const GRIP = 0.5

/** The spots that join a region, in clip units, to the land next to it. `ground` speaks map pixels. */
export function weldsOf(region: Region, ground: View): Ring[] {
  const gaps: { from: Point; to: Hit }[] = []
  forEachEdge(region, (ax, ay, bx, by) => {
    const count = Math.ceil(length(bx - ax, by - ay) / UNITS / SEARCH_STEP)
    for (let i = 0; i < count; i++) {
      const from = { x: (ax + ((bx - ax) * i) / count) / UNITS, y: (ay + ((by - ay) * i) / count) / UNITS }
      const to = nearestSurface(ground, from, MAX_GAP, true)
      if (to) gaps.push({ from, to })
    }
  })
  const chosen: typeof gaps = []
  for (const gap of gaps.sort((a, b) => a.to.distance - b.to.distance)) {
    if (chosen.every(({ from }) => length(from.x - gap.from.x, from.y - gap.from.y) >= SPACING)) chosen.push(gap)
  }
  return chosen.map(({ to: { point, normal, distance } }) => {
    const corner = (out: number, side: number) =>
      [point.x + normal.x * out - normal.y * side, point.y + normal.y * out + normal.x * side].map((value) =>
        Math.round(value * UNITS),
      )
    const top = distance + GRIP
    return [...corner(-GRIP, -GRIP), ...corner(top, -GRIP), ...corner(top, GRIP), ...corner(-GRIP, GRIP)]
  })
}
