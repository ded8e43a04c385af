import { TerrainError } from '../../core/errors.js'
import type { Point } from '../../core/geometry/point.js'
import { solidCollidersOf, type Body, type Collider, type Rapier } from '../rapier.js'

/** A character's collider: a ball, or an upright capsule. All is in world units. */
export interface Hull {
  collider: Collider
  center: Point & { z: number }
  radius: number
  /** From the centre to the centre of each round end. */
  halfSpine: number
  /** The gap that it keeps around itself. */
  skin: number
}

/** `null` while the body has no collider, as a `<RigidBody>` has none at first. */
export function hullOf(rapier: Rapier, body: Body): Hull | null {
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
  const [{ x, y, z }, offset] = [body.translation(), collider.translationWrtParent()!]
  const center = { x: x + offset.x, y: y + offset.y, z: z + offset.z }
  return {
    collider,
    center,
    radius,
    halfSpine: collider.shapeType() === Capsule ? collider.halfHeight() : 0,
    skin: radius / 25,
  }
}
