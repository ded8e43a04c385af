import { length, type Point } from '../../core/geometry/point.js'
import { unit } from '../../core/query/hit.js'
import { touchesOf } from './contacts.js'
import { nearestOnCollider } from './footprint.js'
import type { Body, Collider, Engine } from '../rapier.js'

/** Where a projectile met a collider. The normal points at the projectile. */
export interface Contact {
  collider: Collider
  point: Point
  normal: Point
  distance: number
}

type Position = Point & { z: number }

/** The first collider that a ball meets on its way, among those that `accepts` lets through. */
export function castBall(
  { rapier, world }: Engine,
  from: Position,
  to: Point,
  radius: number,
  collisionGroups: number,
  accepts: (collider: Collider) => boolean,
): Contact | null {
  const path = { x: to.x - from.x, y: to.y - from.y, z: 0 }
  const upright = { x: 0, y: 0, z: 0, w: 1 }
  const ball = new rapier.Ball(Math.max(radius, 1e-4))
  const flags = rapier.QueryFilterFlags.EXCLUDE_SENSORS
  const hit = world.castShape(
    from,
    upright,
    path,
    ball,
    0,
    1,
    true,
    flags,
    collisionGroups,
    undefined,
    undefined,
    accepts,
  )
  if (!hit) return null
  const center = { x: from.x + path.x * hit.time_of_impact, y: from.y + path.y * hit.time_of_impact }
  return contactAt(hit.collider, center, length(path.x, path.y) * hit.time_of_impact)
}

/** A collider that Rapier pushed the body away from in the last step, such as one that ran into it. */
export function touchedCollider(
  { world }: Engine,
  body: Body,
  accepts: (collider: Collider) => boolean,
): Contact | null {
  const touch = touchesOf(world, body).find(({ other, gap, pushed }) => (gap <= 0 || pushed) && accepts(other))
  return touch ? contactAt(touch.other, body.translation(), 0) : null
}

function contactAt(collider: Collider, center: Point, distance: number): Contact {
  const point = nearestOnCollider(collider, center)
  const inside = length(center.x - point.x, center.y - point.y) < 1e-9
  return { collider, point, normal: inside ? { x: 0, y: 1 } : unit(center.x - point.x, center.y - point.y), distance }
}
