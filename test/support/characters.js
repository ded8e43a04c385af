import { flatLand } from './flatLand.js'
import { play } from './play.js'
import { rapier } from './rapier.js'

/** Adds a character to a game: a ball, or with `half` a capsule. The result also has `body`, and `at`, where that is. */
export function addCharacter(game, [x, y], { radius = 0.5, half = 0, groups, ...options } = {}) {
  const body = game.world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y, 0))
  const shape = half ? rapier.ColliderDesc.capsule(half, radius) : rapier.ColliderDesc.ball(radius)
  game.world.createCollider(groups ? shape.setCollisionGroups(groups) : shape, body)
  return Object.defineProperties(game.character(body, options), {
    body: { value: body, configurable: true },
    at: { get: () => body.translation() },
  })
}

/** A character that has come to rest from `at`, on flat land plus what `build` makes. */
export function scene({ build, at = [0, 1], terrain = flatLand(), level, ...options } = {}) {
  const game = play(terrain, level)
  build?.(game.land)
  const landings = []
  const hero = addCharacter(game.game, at, { onLand: (landing) => landings.push(landing), ...options })
  game.step(60)
  /** Steps, and returns where it was after each step. */
  const track = (steps) => Array.from({ length: steps }, () => game.step() ?? { ...hero.at, grounded: hero.grounded })
  return { ...game, hero, landings, track }
}

export const FIGURES = [
  ['a ball', {}],
  ['a capsule', { radius: 0.3, half: 0.4 }],
]

/** Collision groups for characters that pass through each other. */
export const GHOSTS = 0x4000_9fff
