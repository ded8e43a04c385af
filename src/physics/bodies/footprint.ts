import { length, type Point } from '../../core/geometry/point.js'
import { solidCollidersOf, type Body, type Collider } from '../rapier.js'

/** Seen from this many world units away, the nearest point of a collider is its outermost. */
const AFAR = 100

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

/** Points around a collider's outline, whatever its shape, found by looking at it from all sides. */
export function outlineOf(collider: Collider): Point[] {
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
