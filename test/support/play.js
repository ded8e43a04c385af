import { TerrainWorld } from 'react-destructible-terrain/physics'
import { onTestFinished } from 'vitest'
import { flatLand } from './flatLand.js'
import { rapier } from './rapier.js'
import { into, TURN, turnedGame } from './turned.js'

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

/** A terrain in a TerrainWorld that lasts until the test ends. */
export function play(terrain = flatLand(), options = {}, gravity = -9.81) {
  const upright = new TerrainWorld(rapier, new rapier.World(into([0, gravity])))
  onTestFinished(() => upright.world.free())
  const game = TURN ? turnedGame(upright) : upright
  const { world } = game
  return {
    game,
    world,
    land: game.add(terrain, options),
    add: (...args) => addBody(world, ...args),
    step(count = 1) {
      for (let i = 0; i < count; i++) game.step()
    },
  }
}

/** Where Rapier finds the ground below y = 3. */
export function groundBelow(world, x, z = 0) {
  const hit = world.castRay(new rapier.Ray({ x, y: 3, z }, { x: 0, y: -1, z: 0 }), 9, true)
  return hit && 3 - hit.timeOfImpact
}
