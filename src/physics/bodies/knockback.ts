import { length, type Point } from '../../core/geometry/point.js'
import { materialAt, unit, type View } from '../../core/query/hit.js'
import { pixelSize } from '../../core/space.js'
import { nearestOnBody } from './footprint.js'
import { movableBodies, type Body, type World } from '../rapier.js'

/** In world units. */
export interface Push {
  center: Point
  reach: number
  falloff: number
  knockback: number
  /** The lands that shield bodies. */
  cover: readonly View[]
}

export interface BodyHit {
  body: Body
  point: Point
  direction: Point
  distance: number
  strength: number
}

/** Land this thick, in map pixels, stops a blast. A blast that is only just buried still gets out. */
const FULL_COVER = 8

/** Pushes each body within reach once, and returns the hits, nearest first. */
export function pushBodies(world: World, push: Push, skip: (body: Body) => boolean): BodyHit[] {
  const { center, reach, falloff, knockback, cover } = push
  const hits: BodyHit[] = []
  for (const body of movableBodies(world)) {
    const nearest = skip(body) ? null : nearestOnBody(body, center)
    if (!nearest || nearest.distance >= reach) continue
    const { point, distance } = nearest
    // A body made since the last step does not have its mass yet.
    if (body.isDynamic()) body.recomputeMassPropertiesFromColliders()
    const middle = body.mass() > 0 ? body.worldCom() : body.translation()
    const direction = directionTo(center, distance > 0 ? point : middle)
    const strength =
      (1 - distance / reach) ** falloff * (distance > 0 ? exposure(cover, center, body, point, middle) : 1)
    const impulse = knockback * strength * body.mass()
    if (body.isDynamic() && impulse !== 0)
      body.applyImpulse({ x: direction.x * impulse, y: direction.y * impulse, z: 0 }, true)
    hits.push({ body, point, direction, distance, strength })
  }
  return hits.sort((a, b) => a.distance - b.distance)
}

/** A body at the very centre goes straight up. */
function directionTo(from: Point, to: Point): Point {
  return length(to.x - from.x, to.y - from.y) < 1e-5 ? { x: 0, y: 1 } : unit(to.x - from.x, to.y - from.y)
}

/** How much of a blast gets through to a body's nearest point, its middle and its two flanks. */
function exposure(cover: readonly View[], center: Point, body: Body, nearest: Point, middle: Point): number {
  if (cover.length === 0) return 1
  const flanks = [-4, 4].map((way) => {
    const beside = { x: middle.x + way * (middle.y - center.y), y: middle.y - way * (middle.x - center.x) }
    return nearestOnBody(body, beside)!.point
  })
  // Drawn in a little, because one of them is often where the body touches the ground.
  const targets = [nearest, middle, ...flanks].map(({ x, y }) => ({
    x: (3 * x + middle.x) / 4,
    y: (3 * y + middle.y) / 4,
  }))
  const through = (target: Point) =>
    Math.max(0, 1 - cover.reduce((sum, view) => sum + thickness(view, center, target), 0) / FULL_COVER)
  return targets.reduce((sum, target) => sum + through(target), 0) / targets.length
}

/** The land along a line in map pixels, up to `FULL_COVER`. */
function thickness(view: View, from: Point, to: Point): number {
  const pixels = length(to.x - from.x, to.y - from.y) / pixelSize(view.space.fromUnits)
  const steps = Math.min(Math.ceil(pixels), 4096)
  let land = 0
  for (let i = 0.5; i < steps && land < FULL_COVER; i++) {
    const at = { x: from.x + ((to.x - from.x) * i) / steps, y: from.y + ((to.y - from.y) * i) / steps }
    if (materialAt(view, at) !== null) land += pixels / steps
  }
  return land
}
