import { invalid, nonNegative, object, oneOf, point, upperBound } from '../arguments.js'
import type { Point, PointLike } from '../geometry/point.js'
import { isEndless } from '../land/land.js'
import { HORIZON } from '../limits.js'
import { pixelSize } from '../space.js'
import { materialAt, type Hit, type SweepHit, type View } from './hit.js'
import { nearestSurface, type SurfaceOptions } from './nearestSurface.js'
import { raycast } from './raycast.js'
import { sweep } from './sweep.js'

// The queries as users call them, with their arguments checked. `Terrain` and the React handle share these.

export function queryMaterial(view: View, at: PointLike): string | null {
  return materialAt(view, point('point', at))
}

export function queryRay(view: View, origin: PointLike, direction: PointLike, maxDistance = Infinity): Hit | null {
  return raycast(view, point('origin', origin), heading(direction), reachIn(view, maxDistance))
}

export function querySweep(view: View, from: PointLike, to: PointLike, radius: number): SweepHit | null {
  return sweep(view, point('from', from), point('to', to), nonNegative('radius', radius))
}

export function queryNearest(
  view: View,
  at: PointLike,
  maxDistance = Infinity,
  options: SurfaceOptions = {},
): Hit | null {
  const inside = oneOf('inside', object('options', options).inside ?? false, [true, false])
  return nearestSurface(view, point('point', at), reachIn(view, maxDistance), inside)
}

/** Nothing looks without end on an endless map. */
export function reachIn({ land, space }: View, maxDistance = Infinity): number {
  const isOpen = upperBound('maxDistance', maxDistance) === Infinity && isEndless(land)
  return isOpen ? HORIZON * pixelSize(space.fromUnits) : maxDistance
}

function heading(direction: PointLike): Point {
  const { x, y } = point('direction', direction)
  const size = Math.max(Math.abs(x), Math.abs(y))
  if (size === 0) throw invalid('The length of direction', 'above 0', 0)
  return { x: x / size, y: y / size }
}
