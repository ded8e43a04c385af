import type { BodyHit } from '../../physics/bodies/knockback.js'
import type { Body } from '../../physics/rapier.js'
import type { BodyLinks } from '../ScenePhysics.js'
import { vectorOf } from '../vector.js'
import type { SceneHit } from './SceneHandle.js'

export function describeHit(hit: BodyHit, z: number, links: BodyLinks): SceneHit<Body> {
  const object = links.objectOf(hit.body)
  return { ...hit, object, point: vectorOf(hit.point, z), direction: vectorOf(hit.direction, 0) }
}
