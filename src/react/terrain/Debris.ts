import type { RapierRigidBody } from '@react-three/rapier'
import type { SceneDebris } from '../../scene/handle/SceneHandle.js'

/** A piece of land that has become a body in a scene. */
export interface Debris extends SceneDebris<RapierRigidBody> {}
