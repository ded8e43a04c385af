import { meanScale } from '../geometry/affine.js'
import { length, nearestFraction, type Point } from '../geometry/point.js'
import { ROUNDING } from '../units.js'
import { buriedAt, unit, type Hit, type SweepHit, type View } from './hit.js'
import { forEachWallNear } from './nearbyWalls.js'
import { nearestSurface } from './nearestSurface.js'
import { raycast } from './raycast.js'

/** In clip units. Rounding bends a straight surface by this much, so a circle that is no deeper in it only touches. */
const SKIN = 2 * ROUNDING

export function sweep(view: View, from: Point, to: Point, radius: number): SweepHit | null {
  const travel = length(to.x - from.x, to.y - from.y)
  const heading = travel > 0 ? unit(to.x - from.x, to.y - from.y) : { x: 0, y: view.space.yUp ? -1 : 1 }
  const skin = SKIN * meanScale(view.space.fromUnits)
  const direct = radius <= skin ? slideOrCast(view, from, heading, travel, skin) : buriedAt(view, from, heading)
  if (direct || radius <= skin) return direct && { ...direct, center: { ...direct.point } }
  const core = radius - skin
  const touching = nearestSurface(view, from, radius)
  if (touching && touching.distance < core) return { ...touching, distance: 0, center: from }

  let best: SweepHit | null = null
  forEachWallNear(view, from, to, radius, (a, b, material) => {
    const distance = toWall(a, b, radius)
    if (best ? distance >= best.distance : distance > travel) return
    if (toWall(a, b, core) === Infinity) return
    const center = { x: from.x + heading.x * distance, y: from.y + heading.y * distance }
    const t = nearestFraction(center.x, center.y, a.x, a.y, b.x, b.y)
    const point = { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }
    best = { point, normal: unit(center.x - point.x, center.y - point.y), distance, material, center }
  })
  return best

  function toWall(a: Point, b: Point, radius: number): number {
    return Math.min(toFace(a, b, radius), toCorner(a, radius), toCorner(b, radius))
  }

  function toFace(a: Point, b: Point, radius: number): number {
    const normal = unit(b.y - a.y, a.x - b.x)
    const closing = -(heading.x * normal.x + heading.y * normal.y)
    const height = (from.x - a.x) * normal.x + (from.y - a.y) * normal.y
    if (closing <= 0 || height < 0) return Infinity
    const distance = Math.max(0, (height - radius) / closing)
    const t = nearestFraction(from.x + heading.x * distance, from.y + heading.y * distance, a.x, a.y, b.x, b.y)
    return t > 0 && t < 1 ? distance : Infinity
  }

  function toCorner({ x, y }: Point, radius: number): number {
    const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y
    const aside = (x - from.x) * heading.y - (y - from.y) * heading.x
    if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity
    return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside))
  }
}

/** A sweep of no radius is a ray, but for one that slides along the surface that it starts on. */
function slideOrCast(view: View, from: Point, heading: Point, travel: number, skin: number): Hit | null {
  const hit = raycast(view, from, heading, travel)
  const surface = hit && travel > 0 ? nearestSurface(view, from, skin / 4) : null
  if (!surface || (heading.x * surface.normal.x + heading.y * surface.normal.y) * travel < -skin) return hit
  return raycast(view, { x: from.x + surface.normal.x * skin, y: from.y + surface.normal.y * skin }, heading, travel)
}
