// How much of an outline is under fluid.
import type { Contents } from '../../core/fluids/Contents.js'
import { immersionAt } from '../../core/fluids/queries.js'
import type { Point } from '../../core/geometry/point.js'
import { forEachEdge, regionBounds, type Ring } from '../../core/geometry/ring.js'

/** In map pixels and ticks. */
export interface Submersion {
  /** Of the outline's area, from 0 to 1. */
  share: number
  /** The same, with each part counted by the density of its fluid. */
  weight: number
  viscosity: number
  /** Where the weight acts. */
  center: Point
  /** Of the fluid, along x. */
  speed: number
}

const MAX_SLICES = 24

/** `outline` is convex, and in map pixels. It is measured in upright slices. */
export function submersionOf(contents: Contents, outline: Ring): Submersion | null {
  const { minX, maxX } = regionBounds([outline])
  const count = Math.max(4, Math.min(MAX_SLICES, Math.ceil((maxX - minX) / contents.grid.cellSize)))
  let [whole, length, weight, thickness, momentX, momentY, flow] = [0, 0, 0, 0, 0, 0, 0]
  for (let slice = 0.5; slice < count; slice++) {
    const x = minX + ((maxX - minX) * slice) / count
    let [top, bottom] = [Infinity, -Infinity]
    forEachEdge([outline], (ax, ay, bx, by) => {
      if (ax <= x === bx <= x) return
      const y = ay + ((by - ay) * (x - ax)) / (bx - ax)
      top = Math.min(top, y)
      bottom = Math.max(bottom, y)
    })
    if (bottom <= top) continue
    whole += bottom - top
    const under = immersionAt(contents, x, top, bottom)
    if (!under) continue
    length += under.length
    weight += under.weight
    thickness += under.thickness
    momentX += under.weight * x
    momentY += under.weight * under.y
    flow += under.length * under.speed
  }
  if (length === 0) return null
  const center = { x: momentX / weight, y: momentY / weight }
  return { share: length / whole, weight: weight / whole, viscosity: thickness / length, center, speed: flow / length }
}
