import { convexHull } from '../../core/geometry/hull.js'
import { length, type Point } from '../../core/geometry/point.js'
import { ringPoints } from '../../core/geometry/ring.js'
import { solidCollidersOf, type Body, type Collider } from '../rapier.js'

/** Seen from this many world units away, the nearest point of a collider is its outermost. */
const AFAR = 100

/** Up to so many vertices, such as a prism of debris has, are quicker to read than Rapier is to ask. */
const FEW_VERTICES = 64

/** The point of a collider nearest to `point`, seen along z. Inside it, that is `point` itself. */
export function nearestOnCollider(collider: Collider, { x, y }: Point): Point {
  const projection = collider.projectPoint({ x, y, z: collider.translation().z }, true)
  return projection && !projection.isInside ? projection.point : { x, y }
}

/** The same for a whole body, sensors apart. `null` if it has nothing solid. */
export function nearestOnBody(body: Body, to: Point): { point: Point; distance: number } | null {
  let best = null
  for (const collider of solidCollidersOf(body)) {
    const point = nearestOnCollider(collider, to)
    const distance = length(point.x - to.x, point.y - to.y)
    if (distance < (best?.distance ?? Infinity)) best = { point, distance }
  }
  return best
}

/** Points around a collider's convex outline, as seen along z. */
export function outlineOf(collider: Collider): Point[] {
  const { vertices = [], borderRadius } = collider.shape as { vertices?: ArrayLike<number>; borderRadius?: number }
  const isSimple = !borderRadius && vertices.length >= 9 && vertices.length <= 3 * FEW_VERTICES
  return isSimple ? hullOf(collider, vertices) : lookAround(collider)
}

function hullOf(collider: Collider, vertices: ArrayLike<number>): Point[] {
  const at = collider.translation()
  const { x, y, z, w } = collider.rotation()
  const across = [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)]
  const up = [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)]
  const along = (axis: number[], i: number) =>
    axis[0] * vertices[i] + axis[1] * vertices[i + 1] + axis[2] * vertices[i + 2]
  const points = Array.from({ length: vertices.length / 3 }, (_, i) => ({
    x: at.x + along(across, 3 * i),
    y: at.y + along(up, 3 * i),
  }))
  const hull = convexHull(points)
  return hull.length >= 6 ? ringPoints(hull) : points
}

/** For any shape: looks at it from all sides. */
function lookAround(collider: Collider): Point[] {
  const { x, y } = collider.translation()
  return Array.from({ length: 16 }, (_, i) => {
    const angle = ((i + 0.5) * Math.PI) / 8
    return nearestOnCollider(collider, { x: x + AFAR * Math.cos(angle), y: y + AFAR * Math.sin(angle) })
  })
}

/** Whether a collider overlaps, along z, a slab of `depth` around `z`. */
export function reachesSlab(collider: Collider, z: number, depth: number): boolean {
  const center = collider.translation()
  const gap = Math.abs(z - center.z) - depth / 2
  if (gap <= 0) return true
  const end = collider.projectPoint({ ...center, z: center.z + AFAR * Math.sign(z - center.z) }, true)
  return end !== null && Math.abs(end.point.z - center.z) > gap
}
