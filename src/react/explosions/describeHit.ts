import type { BodyHit } from '../../physics/bodies/knockback.js'
import type { ScenePhysics } from '../../scene/ScenePhysics.js'
import { vectorOf } from '../../scene/vector.js'
import type { PhysicsWorld } from '../../sim/PhysicsWorld.js'
import type { ExplosionHit } from './ExplosionHit.js'

export function describeHit(hit: BodyHit, z: number, physics: PhysicsWorld): ExplosionHit {
  const object = (physics as ScenePhysics).objectOf(hit.body)
  return { ...hit, object, point: vectorOf(hit.point, z), direction: vectorOf(hit.direction, 0) }
}
