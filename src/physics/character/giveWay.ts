// Rapier's controller never pushes back, so a character yields by itself to what runs into it. All is in world units.
import type { Point } from '../../core/geometry/point.js'
import type { Body, Collider } from '../rapier.js'
import { alongSurface } from './onFoot.js'
import type { Passes, Sweeper } from './Sweeper.js'
import type { Vicinity } from './Vicinity.js'

/** What has pushed a character, and which way. */
export interface Nudge {
  collider: Collider
  normal: Point
}

/** A push does not slide it along a surface that is squarer to it than this, as a sine. */
const JAMMED = 0.1

/** How often it yields at the end of a step, since one obstacle may push it into another. */
const ROUNDS = 3

/**
 * Moves the sweeper ahead of the obstacles, and out of those that it is a little way into. It has gone with `ridden`
 * already. It passes through `yields`, which gives way in turn.
 */
export function giveWay(sweeper: Sweeper, vicinity: Vicinity, ridden: Body | undefined, yields: Passes) {
  const { radius, skin } = sweeper.hull
  const obstacles = vicinity.obstacles(sweeper.at)
  const nudges: Nudge[] = []
  const travels = obstacles.map((obstacle) => {
    const travel = obstacle.collider.parent() === ridden ? 0 : obstacle.travelAt(sweeper.at)
    return travel > vicinity.reach ? 0 : travel
  })
  // In parts, or something fast would be past its centre, and push it out at the back.
  const parts = Math.max(1, Math.ceil(Math.max(...travels) / (radius / 2)))
  let isStuck = false
  for (let part = 1; part < parts + ROUNDS; part++) {
    const before = nudges.length
    isStuck = false
    for (const [i, obstacle] of obstacles.entries()) {
      const { collider } = obstacle
      const { gap, normal, advance } = obstacle.clearance(sweeper.at, travels[i] ? Math.min(1, part / parts) : 1)
      isStuck ||= gap < -skin
      // A gap that is merely narrow is left alone, or nothing that stands would stand still.
      const distance = gap < 0 ? skin - gap : Math.min(skin - gap, travels[i] && advance / parts)
      if (distance < skin / 100 || gap === -Infinity) continue
      thrust(sweeper, normal, distance, (other) => other === collider || yields(other))
      nudges.push({ collider, normal })
    }
    if (part >= parts && nudges.length === before) break
  }
  return { nudges, isStuck }
}

/** Gains `distance` along `way`, which has length 1. It slides along what it meets, and so may also go sideways. */
export function thrust(sweeper: Sweeper, way: Point, distance: number, passes?: Passes): void {
  const start = sweeper.at
  let by = { x: way.x * distance, y: way.y * distance }
  for (let tries = 0; tries < 4; tries++) {
    const bump = sweeper.move(by, undefined, passes)
    if (!bump) return
    const left = distance - (sweeper.at.x - start.x) * way.x - (sweeper.at.y - start.y) * way.y
    const gain = bump.normal.y * way.x - bump.normal.x * way.y
    if (left <= 0 || Math.abs(gain) < JAMMED) return
    const most = left + sweeper.hull.radius / 2
    by = alongSurface(bump.normal, Math.sign(gain) * Math.min(most, left / Math.abs(gain)), tries)
  }
}
