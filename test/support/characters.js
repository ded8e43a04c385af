import { rapier } from './rapier.js'

/** Adds a character to a game: a ball, or with `half` a capsule. The result also has `body`, and `at`, where that is. */
export function addCharacter(game, [x, y], { radius = 0.5, half = 0, groups, ...options } = {}) {
  const body = game.world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y, 0))
  const shape = half ? rapier.ColliderDesc.capsule(half, radius) : rapier.ColliderDesc.ball(radius)
  game.world.createCollider(groups ? shape.setCollisionGroups(groups) : shape, body)
  return Object.defineProperties(game.character(body, options), {
    body: { value: body },
    at: { get: () => body.translation() },
  })
}

/** Collision groups for characters that pass through each other. */
export const GHOSTS = 0x4000_9fff
