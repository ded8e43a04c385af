// A game changes between a save and its restore, and only `restore` can open the save of an endless map.
import { box, circle, fieldTerrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { play } from '../support/play.js'

const world = (materials, size) =>
  fieldTerrain((_, y) => y, { veins: { stone: (_, y) => y - 50 }, materials, islands: 'detach', ...size })

const BEFORE = { stone: { health: 4 }, wood: { health: 2 } }

function played(size) {
  const terrain = world(BEFORE, size)
  const { land, step } = play(terrain)
  terrain.carve(circle([100, 100], 20), { damage: 1 })
  terrain.fill(box([300, 100], 40, 40), { material: 'wood', over: 'all' })
  terrain.carve(circle([300, 100], 10), { damage: 1 })
  terrain.fill(box([200, -40], 20, 100), { material: 'wood' })
  terrain.carve(box([200, -20], 40, 10), { damage: 2 })
  step()
  return land.save()
}

test('an endless save opens with materials that were tuned or added since', () => {
  const now = { amber: {}, stone: { health: 8 }, tin: {}, wood: { burnSpeed: 5 } }
  const [alone, terrain] = [world(now), world(now)]
  const { land } = play(terrain)
  alone.restore(played())
  land.restore(played())
  for (const each of [alone, terrain]) {
    const found = [100, 300, 9000].map((x) => [each.materialAt([x, 100]), each.wearAt([x, 100])])
    expect(found).toEqual([
      ['stone', 1 / 8],
      ['wood', 0],
      ['stone', 0],
    ])
  }
  expect(land.debris.map(({ byMaterial }) => byMaterial.wood)).toEqual([20 * 65])
  const again = world(now)
  again.restore(land.save())
  expect(again.checksum()).toBe(terrain.checksum())
})

test('it names a material that has gone, and on a map with an end one that was tuned', () => {
  expect(() => world({ stone: BEFORE.stone }).restore(played())).toThrow('"wood" differs')
  const size = { width: 512, height: 256 }
  expect(() => world({ ...BEFORE, stone: { health: 5 } }, size).restore(played(size))).toThrow(/"stone" differs.*load/)
})
