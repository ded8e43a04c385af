import type { Point } from '../../core/geometry/point.js'
import { toUpright } from '../../core/geometry/upright.js'
import { unit } from '../../core/query/hit.js'
import type { Body } from '../rapier.js'
import { rotated, rotationTo } from './hull.js'

/** As sines: less is no turn, and more is not made gradually, because that would fling what is in the way. */
const TURN = { least: 1e-4, most: 0.1 }

/** Turns a body about z until its own +y is `up`. A turn about that axis, as for facing left, stays. */
export function standUp(body: Body, up: Point): void {
  const axis = rotated({ x: 0, y: 1, z: 0 }, body)
  const way = toUpright(unit(axis.x, axis.y), up)
  if (way.y > 0 && Math.abs(way.x) < TURN.least) return
  const [{ z: sin, w: cos }, { x, y, z, w }] = [rotationTo(way), body.nextRotation()]
  const rotation = { x: cos * x - sin * y, y: cos * y + sin * x, z: cos * z + sin * w, w: cos * w - sin * z }
  if (way.y < 0 || Math.abs(way.x) > TURN.most) body.setRotation(rotation, true)
  else body.setNextKinematicRotation(rotation)
}
