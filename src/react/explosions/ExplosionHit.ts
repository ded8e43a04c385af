import type { RapierRigidBody } from '@react-three/rapier'
import type { SceneHit } from '../../scene/handle/SceneHandle.js'

/** A body that felt a blast, in world units. */
export interface ExplosionHit extends SceneHit<RapierRigidBody> {}
