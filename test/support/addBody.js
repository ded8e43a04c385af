import { rapier } from './rapier.js'

/** Rapier 0.21 gives no friction to a body that can neither move along z nor tilt. */
const locksZ = rapier.version().startsWith('0.19.')

/** Adds a crate, or a ball, that stays in its plane. `collider` may change the collider's description. */
export function addBody(
  world,
  [x, y, z = 0],
  { ball, size = 0.5, type = 'dynamic', velocity = [0, 0], ccd = false, collider } = {},
) {
  const desc = rapier.RigidBodyDesc[type]()
    .setTranslation(x, y, z)
    .setLinvel(...velocity, 0)
    .setCcdEnabled(ccd)
  const body = world.createRigidBody(desc.enabledTranslations(true, true, !locksZ).enabledRotations(false, false, true))
  const shape = ball ? rapier.ColliderDesc.ball(size / 2) : rapier.ColliderDesc.cuboid(size / 2, size / 2, size / 2)
  world.createCollider(collider?.(shape) ?? shape, body)
  return body
}
