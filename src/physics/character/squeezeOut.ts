// Where a character goes that is crushed by an obstacle, or put down inside one. All is in world units.
import type { Point } from '../../core/geometry/point.js'
import { fromUpright, toUpright } from '../../core/geometry/upright.js'
import { raycast } from '../../core/query/raycast.js'
import type { Collider } from '../rapier.js'
import { deepest, type Solids } from './getFree.js'
import type { Vicinity } from './Vicinity.js'

/** How far it looks, in radii. */
const FARTHEST = 2000

/** As sixteenths of a turn from up, the higher first. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8]

/** A direction of length 1, and how far it is open. */
interface Escape extends Point {
  open: number
}

/**
 * The nearest free place, or `null`. The way there crosses nothing but what the character is inside. Failing that it may
 * cross a kinematic body, and only what is walled in on every side goes up through everything.
 */
export function squeezeOut(at: Point, vicinity: Vicinity, solids: Solids): Point | null {
  const { engine, hull } = vicinity
  const farthest = FARTHEST * hull.radius
  const around = vicinity.obstacles(at).filter((obstacle) => obstacle.clearance(at).gap === -Infinity)
  const origin = { ...at, z: hull.center.z }
  const ways = (bars: (other: Collider) => boolean) =>
    TURNS.map((turn): Escape => {
      const [cos, sin] = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)]
      const way = fromUpright(hull.up, { x: sin, y: cos })
      const accepts = (other: Collider) => vicinity.isObstacle(other) && !other.containsPoint(origin) && bars(other)
      const ray = new engine.rapier.Ray(origin, { ...way, z: 0 })
      const hit = engine.world.castRay(ray, farthest, true, undefined, undefined, undefined, undefined, accepts)
      const lands = solids.lands.map((view) => raycast(view, at, way, farthest)?.distance ?? farthest)
      return { ...way, open: Math.min(hit?.timeOfImpact ?? farthest, ...lands) }
    })
  const search = (among: Escape[]) => nearestFree(at, among, vicinity, solids)
  return (
    search(ways(() => true)) ??
    search(ways((other) => !other.parent()?.isKinematic())) ??
    (around.length > 0 ? search([{ ...hull.up, open: farthest }]) : null)
  )
}

function nearestFree(at: Point, ways: Escape[], vicinity: Vicinity, solids: Solids): Point | null {
  const least = vicinity.hull.radius / 2
  const longest = 2 * Math.max(...ways.map(({ open }) => open))
  for (let reach = least; reach < longest; reach += Math.max(least, reach / 16)) {
    for (const { x, y, open } of ways) {
      // Down counts double, since there may be nothing to stand on.
      const distance = toUpright(vicinity.hull.up, { x, y }).y < -0.1 ? reach / 2 : reach
      const free = distance < open && easedOut({ x: at.x + x * distance, y: at.y + y * distance }, vicinity, solids)
      if (free) return free
    }
  }
  return null
}

/** The place itself if it is free, or one close by if it nearly is. */
function easedOut(start: Point, vicinity: Vicinity, { lands, pieces }: Solids): Point | null {
  const { hull } = vicinity
  const obstacles = vicinity.obstacles(start)
  for (let tries = 0, place = start; tries < 4; tries++) {
    const clearances = obstacles.map((obstacle) => obstacle.clearance(place))
    if (clearances.some(({ gap }) => gap < -hull.radius / 2)) break
    const { depth, normal } = clearances.reduce(
      (worst, { gap, normal }) => (-gap > worst.depth ? { depth: -gap, normal } : worst),
      deepest([...lands, ...pieces], place, hull),
    )
    if (depth <= 0) return place
    if (depth > hull.radius / 2) break
    place = { x: place.x + normal.x * (depth + hull.skin), y: place.y + normal.y * (depth + hull.skin) }
  }
  return null
}
