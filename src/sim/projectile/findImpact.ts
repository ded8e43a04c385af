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

export interface Shot {
  engine: Engine
  levels: readonly Level[]
  body: Body
  radius: number
  ignored: readonly (Body | Level | null)[]
}

/** The first thing that a projectile meets between two points. Land is read from the model, so nothing gets past it. */
export function strikeAlong(shot: Shot, from: Point & { z: number }, to: Point): Strike | null {
  const { engine, levels, body, radius } = shot
  const groups = collidersOf(body)[0]?.collisionGroups() ?? 0xffffffff
  const accepts = (collider: Collider) => isTarget(shot, collider) && !groundOf(shot, collider.parent())
  const contact = castBall(engine, from, to, radius, groups, accepts)

  const path = padBounds(regionBounds([[from.x, from.y, to.x, to.y]]), radius)
  let best = contact && { distance: contact.distance, strike: describe(shot, contact) }
  for (const level of levels) {
    if (level.place === level.locate() && !boundsTouch(level.bounds, path)) continue
    const { depth, collisionGroups } = level.settings
    const { z } = level.locate()
    if (isIgnored(shot, level) || !groupsMeet(groups, collisionGroups) || Math.abs(from.z - z) > depth / 2 + radius)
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
export function strikeByTouch(shot: Shot): Strike | null {
  const contact = touchedCollider(shot.engine, shot.body, (collider) => isTarget(shot, collider))
  return contact && describe(shot, contact)
}

function groundOf({ levels }: Shot, body: Body | null): Level | undefined {
  return body ? levels.find((level) => level.body === body) : undefined
}

function isIgnored({ ignored }: Shot, level: Level): boolean {
  return ignored.includes(level) || (level.body !== null && ignored.includes(level.body))
}

function isTarget(shot: Shot, collider: Collider): boolean {
  const parent = collider.parent()
  const level = groundOf(shot, parent)
  return level ? !isIgnored(shot, level) : !parent || (parent !== shot.body && !shot.ignored.includes(parent))
}

function describe(shot: Shot, { collider, point, normal }: Contact): Strike {
  const body = collider.parent()
  const found = { point, normal, z: collider.translation().z, body, collider }
  const level = groundOf(shot, body) ?? shot.levels.find(({ debris }) => debris.bodies.pieceOf(body)) ?? null
  const view = (level?.debris.bodies.pieceOf(body) ?? level)?.view()
  return { ...found, level, material: (view && nearestSurface(view, point, Infinity)?.material) ?? null }
}
