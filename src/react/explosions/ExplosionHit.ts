import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D, Vector3 } from 'three'
import type { BlastHit } from '../../sim/explosion/Explosion.js'

/** A body that felt a blast, in world units. */
export interface ExplosionHit extends BlastHit<Vector3, RapierRigidBody> {
  /** The `<RigidBody>`'s object, with its `name` and `userData`. */
  object: Object3D | null
}
