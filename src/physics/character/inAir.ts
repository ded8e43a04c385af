// How a character moves through the air. All is in world units, as the character sees them.
import { length, type Point } from '../../core/geometry/point.js'
import { UP } from '../../core/geometry/upright.js'
import type { Gait } from './onFoot.js'
import type { Bump } from './Sweeper.js'
import type { UprightSweeper } from './UprightSweeper.js'

/** A bounce that would be slower than this, in radii a second, is a landing. */
const LEAST_BOUNCE = 3

export interface Flight {
  velocity: Point
  /** What it came down on, and how fast. */
  landing?: { on: Bump; speed: number }
  /** By how much a bounce changed its speed along x. */
  bounce?: number
  /** The sign of the x in which a wall stopped it. */
  blocked?: number
}

/** Flies for `seconds`, sliding along walls and ceilings, until it lands or bounces. Only `drift` of its speed
 * along x counts in a bounce, or steering would keep it bouncing for ever. */
export function fly(sweeper: UprightSweeper, gait: Gait, start: Point, drift: number, seconds: number): Flight {
  const flight: Flight = { velocity: start }
  let side: Bump | undefined
  for (let tries = 0, left = seconds, away = { x: 0, y: 0 }; tries < 4; tries++) {
    const { x, y } = flight.velocity
    const bump = sweeper.move({ x: (x + away.x) * left, y: (y + away.y) * left })
    if (!bump) break
    const { normal } = bump
    const speed = Math.max(0, -(x * normal.x + y * normal.y))
    const isFloor = normal.y >= gait.flatness
    const impact = -(drift * normal.x + y * normal.y)
    const rebound = Math.min(speed, impact) * bump.collider.restitution()
    if (rebound > LEAST_BOUNCE * sweeper.hull.radius) {
      const kick = Math.min(speed, impact) + rebound
      const velocity = { x: x + kick * normal.x, y: y + kick * normal.y }
      return {
        velocity,
        bounce: kick * normal.x,
        landing: isFloor ? { on: bump, speed } : undefined,
      }
    }
    if (isFloor && y <= 0) return { ...flight, landing: { on: bump, speed } }
    if (side && side.normal.x * normal.x < 0 && side.normal.y + normal.y > 0 && y <= 0) {
      return {
        velocity: { x: 0, y: 0 },
        landing: { on: { ...bump, normal: UP }, speed: -start.y },
      }
    }
    if (!isFloor) side = bump
    if (Math.abs(normal.y) < gait.flatness) flight.blocked = -Math.sign(normal.x)
    flight.velocity = slide({ x: x + speed * normal.x, y: y + speed * normal.y }, y, normal)
    const lean = 0.004 * 4 ** tries * length(flight.velocity.x, flight.velocity.y)
    away = { x: normal.x * lean, y: normal.y * lean }
    left *= bump.left
  }
  return flight
}

/** A slope never lifts it or holds it up, or steering into one would climb what is too steep to walk. */
function slide(along: Point, formerY: number, normal: Point): Point {
  if (normal.y <= 0 || along.y <= formerY || Math.abs(normal.x) < 0.01) return along
  return { x: (-formerY * normal.y) / normal.x, y: formerY }
}
