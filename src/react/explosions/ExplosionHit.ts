import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D, Vector3 } from 'three'

/** A body that felt a blast, in world units. */
export interface ExplosionHit {
  body: RapierRigidBody
  /** The `<RigidBody>`'s object, with its `name` and `userData`. */
  object: Object3D | null
  /** The point of the body nearest to the blast. */
  point: Vector3
  /** The way it is pushed, of length 1. */
  direction: Vector3
  /** From the blast to `point`. */
  distance: number
  /** From 1 at the centre to 0 at `reach`, less any cover. */
  strength: number
}
