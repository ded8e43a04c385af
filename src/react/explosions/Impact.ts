import type { RapierRigidBody } from '@react-three/rapier'
import type { Object3D, Vector3 } from 'three'
import type { TerrainHandle } from '../terrain/TerrainHandle.js'

/** What a projectile met, in world units. */
export interface Impact {
  point: Vector3
  /** Of length 1, pointing away from what was hit. */
  normal: Vector3
  /** For land and debris. Otherwise `null`. */
  material: string | null
  /** The terrain that was hit, or that the debris came from. Otherwise `null`. */
  terrain: TerrainHandle | null
  /** The body that was hit, if there is one. */
  body: RapierRigidBody | null
  /** Its object, with its `name` and `userData`. */
  object: Object3D | null
}
