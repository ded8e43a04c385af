import { clamp, length, type Point } from '../../core/geometry/point.js'
import { UP } from '../../core/geometry/upright.js'
import type { Body, Collider, Rapier } from '../rapier.js'
import type { Hull } from './hull.js'

/** How a character stands to an obstacle. All is in world units. */
export interface Clearance {
  /** Negative where the two overlap, and `-Infinity` where the character's spine is inside. */
  gap: number
  /** Of length 1, away from the obstacle. */
  normal: Point
  /** How far the obstacle comes along that in the whole step. */
  advance: number
}

/** What a body does in a step: a turn about `pivot`, and then a shift. */
interface ObstacleMotion {
  pivot: Point
  shift: Point
  turn: number
}

const CLEAR: Clearance = { gap: Infinity, normal: UP, advance: 0 }
const INSIDE: Clearance = { gap: -Infinity, normal: UP, advance: 0 }

/** A collider that does not give way to a character, on its way through the coming step. */
export class Obstacle {
  readonly #motion: ObstacleMotion | null

  constructor(
    rapier: Rapier,
    readonly collider: Collider,
    private readonly hull: Hull,
    seconds: number,
  ) {
    const body = collider.parent()
    const motion = body?.isKinematic() ? motionOf(rapier, body, seconds) : null
    this.#motion = motion && (motion.shift.x || motion.shift.y || motion.turn) ? motion : null
  }

  /** The most that it moves at a point. */
  travelAt({ x, y }: Point): number {
    if (!this.#motion) return 0
    const { pivot, shift, turn } = this.#motion
    return length(shift.x, shift.y) + Math.abs(turn) * length(x - pivot.x, y - pivot.y)
  }

  /** For a character whose centre is `at`, once `share` of the step has passed. */
  clearance(at: Point, share = 1): Clearance {
    if (!this.#motion) return this.#measure(at, this.hull.up)
    // The collider is still where it was, so the character is moved the other way instead.
    const { pivot, shift, turn } = this.#motion
    const arm = { x: at.x - share * shift.x - pivot.x, y: at.y - share * shift.y - pivot.y }
    const back = turned(arm, -share * turn)
    const found = this.#measure({ x: pivot.x + back.x, y: pivot.y + back.y }, turned(this.hull.up, -share * turn))
    const normal = turned(found.normal, share * turn)
    const advance = (shift.x - turn * arm.y) * normal.x + (shift.y + turn * arm.x) * normal.y
    return { gap: found.gap, normal, advance }
  }

  /** Rapier's own contacts would lead out of a thin box along z. */
  #measure(center: Point, axis: Point): Clearance {
    const { radius, halfSpine, skin } = this.hull
    const { z } = this.hull.center
    let nearest = CLEAR
    for (const start of halfSpine > 0 ? [0, -halfSpine, halfSpine] : [0]) {
      // From the spine to the collider and back, which finds a corner that points at a capsule's side.
      for (let tries = 0, along = start; tries < 3; tries++) {
        const from = { x: center.x + axis.x * along, y: center.y + axis.y * along, z }
        const projection = this.collider.projectPoint(from, true)
        if (!projection) return CLEAR
        const { point, isInside } = projection
        const [distance, behind] = [length(from.x - point.x, from.y - point.y), Math.abs(z - point.z)]
        if (isInside || distance + behind === 0) return INSIDE
        // What it touches mostly along z is a backdrop.
        if (behind > distance || behind >= radius) break
        const gap = distance - Math.sqrt(radius * radius - behind * behind)
        const normal = { x: (from.x - point.x) / distance, y: (from.y - point.y) / distance }
        if (gap < nearest.gap) nearest = { gap, normal, advance: 0 }
        if (gap > 2 * halfSpine + skin) return nearest
        const next = clamp((point.x - center.x) * axis.x + (point.y - center.y) * axis.y, -halfSpine, halfSpine)
        if (Math.abs(next - along) < skin) break
        along = next
      }
    }
    return nearest
  }
}

function motionOf(rapier: Rapier, body: Body, seconds: number): ObstacleMotion {
  if (body.bodyType() === rapier.RigidBodyType.KinematicVelocityBased) {
    const { x, y } = body.linvel()
    return { pivot: body.worldCom(), shift: { x: x * seconds, y: y * seconds }, turn: body.angvel().z * seconds }
  }
  const [pivot, to, a, b] = [body.translation(), body.nextTranslation(), body.rotation(), body.nextRotation()]
  // Of the quaternion that takes the one rotation to the other.
  const z = b.z * a.w - b.w * a.z + (b.y * a.x - b.x * a.y)
  const w = b.w * a.w + b.x * a.x + b.y * a.y + b.z * a.z
  return { pivot, shift: { x: to.x - pivot.x, y: to.y - pivot.y }, turn: z && 2 * Math.atan(z / w) }
}

function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}
