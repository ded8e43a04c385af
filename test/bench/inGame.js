import { Terrain } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { rapier } from '../support/rapier.js'
import { blastOn, randomFrom } from '../support/scenes.js'
import { time } from './measure.js'

/** A terrain in a game of its own. `tick` gives what a step costs beside Rapier's own work. */
export function inGame(terrain, options) {
  const game = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
  function tick() {
    const before = time(() => game.beforeStep())
    game.world.step()
    return before + time(() => game.afterStep())
  }
  return { game, terrain, land: game.add(terrain, options), tick }
}

/** Gives a function that times one blast on a map with 1,000 craters, its walls and interior included. It is the unit of many targets. */
export function blastTimer(image) {
  const [terrain, random] = [Terrain.fromImage(image), randomFrom(1)]
  for (let i = 0; i < 1000; i++) terrain.carve(blastOn(terrain, random))
  const { land, game } = inGame(terrain, { interior: true })
  const cratered = terrain.snapshot()
  function blast() {
    const shape = blastOn(terrain, random)
    const ms = time(() => land.flush(terrain.carve(shape)))
    land.flush(terrain.restore(cratered))
    game.world.step()
    return ms
  }
  for (let i = 0; i < 500; i++) blast()
  return blast
}
