import { box, generateMap, Terrain } from 'react-destructible-terrain/core'
import type { TerrainWorld, WorldTerrainHandle } from 'react-destructible-terrain/physics'
import { mapOf, SIZE } from '../rules.js'

export type Land = WorldTerrainHandle

/** A level as it is stored: the seed of its art, and a handle's save. */
export interface SavedLevel {
  seed: number
  save: Uint8Array
}

const OPTIONS = { width: SIZE.width, fluids: {}, debris: { max: 24, settleAfter: 8 } }

/** Hills on a floor of rock, with a lake in the deepest valley. */
export function newLevel(game: TerrainWorld, seed: number): Land {
  const map = mapOf(seed)
  const terrain = Terrain.fromImage(generateMap(map), { islands: 'detach' })
  terrain.fill(box([map.width / 2, map.height], map.width, 28), { material: 'rock', over: 'all' })
  const land = game.add(terrain.clone(), OPTIONS)
  const ground = Array.from(
    { length: SIZE.width - 7 },
    (_, i) => land.raycast([i + 4 - SIZE.width / 2, SIZE.height], [0, -1])!.point,
  )
  const valley = ground.reduce((lowest, point) => (point.y < lowest.y ? point : lowest))
  land.fluids!.pour(box([valley.x, valley.y + 1.5], 8, 3))
  for (let tick = 0; tick < 1200 && land.fluids!.model.step(); tick++);
  return land
}

export function openLevel(game: TerrainWorld, save: Uint8Array): Land {
  const land = game.add(Terrain.load(save), OPTIONS)
  land.restore(save)
  return land
}
