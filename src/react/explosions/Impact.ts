import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D, Vector3 } from 'three'
import type { ShotImpact } from '../../sim/projectile/shot.js'
import type { TerrainHandle } from '../terrain/TerrainHandle.js'

/** What a projectile met, in world units. */
export interface Impact extends ShotImpact<Vector3, RapierRigidBody, TerrainHandle> {
  /** The body's object, with its `name` and `userData`. */
  object: Object3D | null
}
