import { boundsTouch, padBounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { regionBounds } from '../../core/geometry/ring.js'
import { nearestSurface } from '../../core/query/nearestSurface.js'
import { sweep } from '../../core/query/sweep.js'
import { castBall, touchedCollider, type Contact } from '../../physics/bodies/bodyContact.js'
import { groupsMeet } from '../../physics/groups.js'
import { collidersOf, type Body, type Collider, type Engine } from '../../physics/rapier.js'
import type { Level } from '../level/Level.js'

/** What a projectile met, in world units. */
export interface Strike {
  point: Point
  normal: Point
  z: number
  /** For land and debris. */
  material: string | null
  level: Level | null
  body: Body | null
  /** Missing for land, which is read from the model. */
  collider?: Collider
}

export interface Flight {
  engine: Engine
  levels: readonly Level[]
  body: Body
  radius: number
  ignored: readonly (Body | Level | null)[]
}

/** The first thing that a projectile meets between two points. Land is read from the model, so nothing gets past it. */
export function strikeAlong(flight: Flight, from: Point & { z: number }, to: Point): Strike | null {
  const { engine, levels, body, radius } = flight
  const groups = collidersOf(body)[0]?.collisionGroups() ?? 0xffffffff
  const accepts = (collider: Collider) => isTarget(flight, collider) && !groundOf(flight, collider.parent())
  const contact = castBall(engine, from, to, radius, groups, accepts)

  const path = padBounds(regionBounds([[from.x, from.y, to.x, to.y]]), radius)
  let best = contact && { distance: contact.distance, strike: describe(flight, contact) }
  for (const level of levels) {
    if (level.place === level.locate() && !boundsTouch(level.bounds, path)) continue
    const { depth, collisionGroups } = level.settings
    const { z } = level.locate()
    if (isIgnored(flight, level) || !groupsMeet(groups, collisionGroups) || Math.abs(from.z - z) > depth / 2 + radius)
      continue
    const view = level.view()
    const hit = view && sweep(view, from, to, radius)
    if (!hit || (best && best.distance < hit.distance)) continue
    const { point, normal, material, distance } = hit
    best = { distance, strike: { point, normal, z, material, level, body: level.body } }
  }
  return best?.strike ?? null
}

/** What touched the projectile in the last step: a body that ran into it, or anything that its larger collider met. */
export function strikeByTouch(flight: Flight): Strike | null {
  const contact = touchedCollider(flight.engine, flight.body, (collider) => isTarget(flight, collider))
  return contact && describe(flight, contact)
}

function groundOf({ levels }: Flight, body: Body | null): Level | undefined {
  return body ? levels.find((level) => level.body === body) : undefined
}

function isIgnored({ ignored }: Flight, level: Level): boolean {
  return ignored.includes(level) || (level.body !== null && ignored.includes(level.body))
}

function isTarget(flight: Flight, collider: Collider): boolean {
  const parent = collider.parent()
  const level = groundOf(flight, parent)
  return level ? !isIgnored(flight, level) : !parent || (parent !== flight.body && !flight.ignored.includes(parent))
}

function describe(flight: Flight, { collider, point, normal }: Contact): Strike {
  const body = collider.parent()
  const found = { point, normal, z: collider.translation().z, body, collider }
  const level = groundOf(flight, body) ?? flight.levels.find(({ debris }) => debris.bodies.pieceOf(body)) ?? null
  const view = (level?.debris.bodies.pieceOf(body) ?? level)?.view()
  return { ...found, level, material: (view && nearestSurface(view, point, Infinity)?.material) ?? null }
}
