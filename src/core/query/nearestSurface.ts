import { meanScale, transformBounds } from '../geometry/affine.js'
import { length, nearestFraction, type Point } from '../geometry/point.js'
import { holding, mapBounds } from '../land/land.js'
import { CHUNK_UNITS } from '../units.js'
import { materialAt, unit, type Hit, type View } from './hit.js'
import { forEachWallNear } from './nearbyWalls.js'

export interface SurfaceOptions {
  /** Skips surfaces on the map's border, so that a buried point is led to air on the map. @default false */
  inside?: boolean
}

export function nearestSurface(view: View, at: Point, maxDistance: number, inside = false): Hit | null {
  const { minX, minY, maxX, maxY } = transformBounds(view.space.fromUnits, mapBounds(view.land))
  const wholeMap = length(Math.max(at.x - minX, maxX - at.x), Math.max(at.y - minY, maxY - at.y))
  const limit = Math.min(maxDistance, wholeMap)
  return holding(view.land, () => {
    for (let reach = (meanScale(view.space.fromUnits) * CHUNK_UNITS) / 4; ; reach *= 2) {
      const hit = nearestWithin(view, at, Math.min(reach, limit), inside)
      if (hit || reach >= limit) return hit
    }
  })
}

function nearestWithin(view: View, at: Point, reach: number, inside: boolean): Hit | null {
  const outward = materialAt(view, at) === null ? 1 : -1
  const touching = meanScale(view.space.fromUnits)
  let best: Hit | null = null
  const visit = (a: Point, b: Point, material: string) => {
    const t = nearestFraction(at.x, at.y, a.x, a.y, b.x, b.y)
    const point = { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }
    const distance = length(at.x - point.x, at.y - point.y)
    if (best ? distance >= best.distance : distance > reach) return
    const atCorner = (t === 0 || t === 1) && distance > touching
    const normal = atCorner ? unit((at.x - point.x) * outward, (at.y - point.y) * outward) : unit(b.y - a.y, a.x - b.x)
    best = { point, normal, distance, material }
  }
  forEachWallNear(view, at, at, reach, visit, inside)
  return best
}
