import { length, nearestFraction, type Point } from '../geometry/point.js'
import { materialAt, unit, type SweepHit, type View } from './hit.js'
import { forEachWallNear } from './nearbyWalls.js'
import { nearestSurface } from './nearestSurface.js'
import { raycast } from './raycast.js'

export function sweep(view: View, from: Point, to: Point, radius: number): SweepHit | null {
  const travel = length(to.x - from.x, to.y - from.y)
  const heading = travel > 0 ? unit(to.x - from.x, to.y - from.y) : { x: 0, y: view.space.yUp ? -1 : 1 }
  if (radius === 0 || materialAt(view, from) !== null) {
    const hit = raycast(view, from, heading, travel)
    return hit && { ...hit, center: { ...hit.point } }
  }
  const touching = nearestSurface(view, from, radius)
  if (touching && touching.distance < radius) return { ...touching, distance: 0, center: from }

  let best: SweepHit | null = null
  forEachWallNear(view, from, to, radius, (a, b, material) => {
    const distance = Math.min(toFace(a, b), toCorner(a), toCorner(b))
    if (best ? distance >= best.distance : distance > travel) return
    const center = { x: from.x + heading.x * distance, y: from.y + heading.y * distance }
    const t = nearestFraction(center.x, center.y, a.x, a.y, b.x, b.y)
    const point = { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }
    best = { point, normal: unit(center.x - point.x, center.y - point.y), distance, material, center }
  })
  return best

  function toFace(a: Point, b: Point): number {
    const normal = unit(b.y - a.y, a.x - b.x)
    const closing = -(heading.x * normal.x + heading.y * normal.y)
    const height = (from.x - a.x) * normal.x + (from.y - a.y) * normal.y
    if (closing <= 0 || height < 0) return Infinity
    const distance = Math.max(0, (height - radius) / closing)
    const t = nearestFraction(from.x + heading.x * distance, from.y + heading.y * distance, a.x, a.y, b.x, b.y)
    return t > 0 && t < 1 ? distance : Infinity
  }

  function toCorner({ x, y }: Point): number {
    const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y
    const aside = (x - from.x) * heading.y - (y - from.y) * heading.x
    if (ahead <= 0 || Math.abs(aside) >= radius) return Infinity
    return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside))
  }
}
