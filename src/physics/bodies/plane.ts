import { rotationOf, type Motion } from '../pose.js'
import type { Body } from '../rapier.js'

/**
 * Puts a body back in the plane at `z`, which a lock cannot be trusted with. Two locked bodies that overlap deeply meet
 * along z, and the endless impulse between them flings both. In Rapier 0.21 a lock also takes a body's friction, and
 * its own spin tilts it whatever is locked.
 *
 * Moving a body wakes all that touches it, so a drift of up to `tolerance`, in world units and radians, is only stopped.
 */
export function returnToPlane(body: Body, { pose, velocity, spin }: Motion, z: number, tolerance: number): void {
  const { x, y } = body.rotation()
  const drift = Math.abs(x) + Math.abs(y) + Math.abs(pose.z - Math.fround(z))
  if (drift < 1e-6) return
  body.setLinvel({ x: velocity.x, y: velocity.y, z: 0 }, false)
  body.setAngvel({ x: 0, y: 0, z: spin }, false)
  if (drift < tolerance) return
  body.setTranslation({ x: pose.x, y: pose.y, z }, false)
  body.setRotation(rotationOf(pose), false)
  pose.z = z
}
