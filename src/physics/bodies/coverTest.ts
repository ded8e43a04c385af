import { segmentNear } from '../../core/geometry/bounds.js'
import { length, side, type Point } from '../../core/geometry/point.js'
import { contains, forEachEdge, regionBounds, type Ring } from '../../core/geometry/ring.js'
import { materialAt, type View } from '../../core/query/hit.js'
import { forEachWallNear } from '../../core/query/nearbyWalls.js'

/** Returns the test of whether outlines, moved by (dx, dy), cover any land. It is made to be asked hundreds of times. */
export function coverTest(view: View, outlines: readonly Point[][]): (dx: number, dy: number) => boolean {
  const corners = outlines.flat()
  const rings = outlines.map((outline) => outline.flatMap(({ x, y }) => [x, y]))
  const parts = rings.map((ring) => ({ ring, bounds: regionBounds([ring]) }))
  const { minX, minY, maxX, maxY } = regionBounds(rings)

  function hasCornerInLand(dx: number, dy: number): boolean {
    const found = corners.findIndex(({ x, y }) => materialAt(view, { x: x + dx, y: y + dy }) !== null)
    // It is tried first the next time, since what is in the land is likely to be so a step further.
    if (found > 0) corners.unshift(...corners.splice(found, 1))
    return found >= 0
  }

  function meetsWall(dx: number, dy: number): boolean {
    const middle = { x: (minX + maxX) / 2 + dx, y: (minY + maxY) / 2 + dy }
    let meets = false
    forEachWallNear(view, middle, middle, length(maxX - minX, maxY - minY) / 2, (a, b) => {
      const wall = [a.x - dx, a.y - dy, b.x - dx, b.y - dy] as const
      meets ||= parts.some(({ ring, bounds }) => segmentNear(bounds, ...wall) && enters(ring, ...wall))
    })
    return meets
  }

  return (dx, dy) => hasCornerInLand(dx, dy) || meetsWall(dx, dy)
}

/** Whether some of the segment a→b lies inside a ring. */
function enters(ring: Ring, ax: number, ay: number, bx: number, by: number): boolean {
  let crosses = false
  forEachEdge([ring], (cx, cy, dx, dy) => {
    crosses ||=
      side(ax, ay, bx, by, cx, cy) < 0 !== side(ax, ay, bx, by, dx, dy) < 0 &&
      side(cx, cy, dx, dy, ax, ay) < 0 !== side(cx, cy, dx, dy, bx, by) < 0
  })
  return crosses || contains([ring], ax, ay)
}
