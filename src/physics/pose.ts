import { compose, pose, type Affine } from '../core/geometry/affine.js'
import { length, type Point } from '../core/geometry/point.js'
import { sameNumbers } from '../core/isEqual.js'
import type { Body } from './rapier.js'

/** All that a rigid body can take of a transform. */
export interface Pose {
  x: number
  y: number
  z: number
  angle: number
}

/** Where a body is and how it moves. The velocity is that of its centre of mass, and the spin is in radians a second. */
export interface Motion {
  pose: Pose
  velocity: Point
  spin: number
}

/** Splits a transform into a pose and the rest: the scale, mirroring and shear that must be baked into vertices. */
export function splitTransform([a, b, c, d, x, y]: Affine, z: number): { pose: Pose; baked: Affine } {
  const angle = Math.atan2(b, a)
  return { pose: { x, y, z, angle }, baked: compose(pose({ x: 0, y: 0 }, -angle), [a, b, c, d, 0, 0]) }
}

/** The inverse of `splitTransform`. */
export function posed(at: Pose, baked: Affine): Affine {
  return compose(pose(at, at.angle), baked)
}

export function rotationOf({ angle }: Pose) {
  return { x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) }
}

export function poseOf(body: Body): Pose {
  const { z, w } = body.rotation()
  return { ...body.translation(), angle: 2 * Math.atan2(z, w) }
}

export function motionOf(body: Body): Motion {
  return { pose: poseOf(body), velocity: body.linvel(), spin: body.angvel().z }
}

/** A body that stays within so many map pixels and radians is only trembling. */
const IN_PLACE = { pixels: 4, angle: 0.25 }

/** `pixel` is the size of a map pixel. */
export function isInPlace(a: Pose, b: Pose, pixel: number): boolean {
  const isNear = length(a.x - b.x, a.y - b.y) <= IN_PLACE.pixels * pixel
  return isNear && Math.abs(Math.sin((a.angle - b.angle) / 2)) <= IN_PLACE.angle / 2
}

export function sameMotion(a: Motion, b: Motion): boolean {
  const numbers = ({ pose: { x, y, angle }, velocity, spin }: Motion) => [x, y, angle, velocity.x, velocity.y, spin]
  return sameNumbers(numbers(a), numbers(b))
}

/** Whether two baked matrices differ by more than the noise of taking a turning transform apart. */
export function differs(a: Affine, b: Affine): boolean {
  const size = Math.abs(a[0]) + Math.abs(a[3])
  return a.some((value, i) => Math.abs(value - b[i]) > 1e-6 * (size + Math.abs(value)))
}
