// The halves of browser tests that must run in Node: see commands.js.
import { Terrain } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { comeToRest, hills, saveInMidFall } from './midFall.js'
import { rapier } from './rapier.js'

function start(terrain) {
  const game = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
  return [game.add(terrain), (count) => Array.from({ length: count }, () => game.step())]
}

export function fall() {
  const [land, step] = start(hills())
  return { engine: process.release.name, save: saveInMidFall(land, step), rest: comeToRest(land, step) }
}

export function finishFall(save) {
  const [land, step] = start(Terrain.load(Uint8Array.from(save)))
  land.restore(Uint8Array.from(save))
  return comeToRest(land, step)
}
