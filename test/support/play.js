import { TerrainWorld } from 'react-destructible-terrain/physics'
import { onTestFinished } from 'vitest'
import { addBody } from './addBody.js'
import { flatLand } from './flatLand.js'
import { rapier } from './rapier.js'
import { into, TURN, turnedGame } from './turned.js'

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
