import { rotationOf, type Motion } from '../pose.js'
import type { Body, Rapier } from '../rapier.js'

/**
 * Whether a body may be locked along z. Rapier 0.21 gives no friction to a body that can neither move along z nor tilt,
 * so after 0.19 only its tilt is locked.
 */
export function mayLockZ(rapier: Rapier): boolean {
  return rapier.version().startsWith('0.19.')
}

/** Puts a body back in the plane at `z`. In Rapier 0.21 its own spin tilts it, whatever is locked. */
export function returnToPlane(body: Body, { pose, velocity, spin }: Motion, z: number): void {
  const { x, y } = body.rotation()
  if (Math.abs(x) + Math.abs(y) + Math.abs(pose.z - Math.fround(z)) < 1e-6) return
  body.setTranslation({ x: pose.x, y: pose.y, z }, false)
  body.setRotation(rotationOf(pose), false)
  body.setLinvel({ x: velocity.x, y: velocity.y, z: 0 }, false)
  body.setAngvel({ x: 0, y: 0, z: spin }, false)
  pose.z = z
}
