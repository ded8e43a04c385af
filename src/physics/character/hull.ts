import { TerrainError } from '../../core/errors.js'
import type { Point } from '../../core/geometry/point.js'
import { UP } from '../../core/geometry/upright.js'
import { groupsMeet } from '../groups.js'
import { solidCollidersOf, type Body, type Collider, type Rapier } from '../rapier.js'

/** A character's collider: a ball, or a capsule along its up. All is in world units. */
export interface Hull {
  collider: Collider
  center: Point & { z: number }
  /** From the body to the centre, as the body will be turned after the coming step. */
  offset: Point
  /** Of length 1. */
  up: Point
  radius: number
  /** From the centre to the centre of each round end. */
  halfSpine: number
  /** The gap that it keeps around itself. */
  skin: number
}

/** `null` while the body has no collider, as a `<RigidBody>` has none at first. */
export function hullOf(rapier: Rapier, body: Body, up = UP): Hull | null {
  const refuse = (cause: string) => new TerrainError('invalid-argument', `A character needs ${cause}.`)
  if (body.bodyType() !== rapier.RigidBodyType.KinematicPositionBased)
    throw refuse('a body of the type "kinematicPosition"')
  const colliders = solidCollidersOf(body)
  if (colliders.length === 0) return null
  const { Ball, Capsule } = rapier.ShapeType
  const collider = colliders.find((each) => [Ball, Capsule].includes(each.shapeType()))
  if (!collider) throw refuse('a ball or a capsule collider')
  const radius = collider.radius()
  // The collider's own place trails a body that was moved since the last step.
  const [{ x, y, z }, offset] = [body.translation(), rotated(collider.translationWrtParent()!, body)]
  const center = { x: x + offset.x, y: y + offset.y, z: z + offset.z }
  return {
    collider,
    center,
    offset,
    up,
    radius,
    halfSpine: collider.shapeType() === Capsule ? collider.halfHeight() : 0,
    skin: radius / 25,
  }
}

/** Whether a collider is solid to a character, as it would be to a dynamic body. */
export function meets({ collider }: Hull, other: Collider): boolean {
  return (
    !other.isSensor() &&
    other.isEnabled() &&
    groupsMeet(collider.collisionGroups(), other.collisionGroups()) &&
    groupsMeet(collider.solverGroups(), other.solverGroups())
  )
}

/** The turn about z that takes +y to a direction. */
export function rotationTo({ x, y }: Point) {
  const half = Math.atan2(-x, y) / 2
  return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) }
}

/** A vector on a body, as that will be turned after the coming step. */
export function rotated(v: Hull['center'], body: Body): Hull['center'] {
  if (v.x === 0 && v.y === 0 && v.z === 0) return v
  const { x, y, z, w } = body.nextRotation()
  const [tx, ty, tz] = [2 * (y * v.z - z * v.y), 2 * (z * v.x - x * v.z), 2 * (x * v.y - y * v.x)]
  return { x: v.x + w * tx + y * tz - z * ty, y: v.y + w * ty + z * tx - x * tz, z: v.z + w * tz + x * ty - y * tx }
}
