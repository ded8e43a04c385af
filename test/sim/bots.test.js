import { box, findPath, generateMap, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { crowd, race } from '../support/crowd.js'
import { follow } from '../support/bot.js'
import { addCharacter } from '../support/characters.js'
import { flatLand } from '../support/flatLand.js'
import { play } from '../support/play.js'
import { blastOn, randomFrom } from '../support/scenes.js'

function cratered(style) {
  const terrain = Terrain.fromImage(generateMap({ seed: 5, width: 1280, height: 640, style }))
  const random = randomFrom(1)
  for (let i = 0; i < 25; i++) terrain.carve(blastOn(terrain, random))
  return terrain
}

test.for(['hills', 'caverns'])('on %s, characters stay out of the land, and bots arrive', (style) => {
  expect(crowd(cratered(style), 12, 10)).toEqual({
    buried: 0,
    crept: 0,
    standing: expect.toSatisfy((count) => count > 5),
  })
  const { found, arrived } = race(cratered(style), 20)
  expect([found, arrived >= 19]).toEqual([20, true])
})

test('on a turned terrain, a path is in world units, and down is that of the world', () => {
  const { land, game, step } = play(flatLand(), { width: 30, position: [40, 7], angle: 0.25 })
  land.fill(box([40, 7], 1, 4))
  const [from, to] = [
    [33, 9],
    [47, 12],
  ]
  const hero = addCharacter(game, from)
  step(90)
  const path = findPath(land, from, to, { radius: 0.5, move: 'walk', jumpHeight: 3.2 })
  const drive = follow(path, hero, land)
  for (let i = 0; i < 600 && !drive(); i++) step()
  expect([hero.at.x, hero.at.y]).toEqual([
    expect.closeTo(47, 0.5),
    expect.closeTo(land.sweep(to, [47, 0], 0.52).center.y, 0.5),
  ])
  expect(path.map(({ action }) => action)).toContain('jump')
})

test.for([1, 2, 3])('a bot that looks again after each dig gets to a buried point (seed %d)', (seed) => {
  const { land, game, step } = play(
    Terrain.fromImage(generateMap({ seed, width: 1024, height: 576, style: 'hills', plants: false })),
  )
  const [start] = land.spawnPoints({ count: 1, radius: 0.5, seed })
  const hero = addCharacter(game, [start.x, start.y])
  const goal = { x: -start.x, y: -8.2 }
  expect(land.isSolid(goal)).toBe(true)
  for (let legs = 0; legs < 8 && Math.hypot(hero.at.x - goal.x, hero.at.y - goal.y) > 0.6; legs++) {
    step(60)
    const path = findPath(land, hero.at, goal, { radius: 0.5, move: 'walk', jumpHeight: 3.2, digCost: 3 })
    const dig = path.findIndex(({ action }) => action === 'dig')
    const drive = follow(dig < 0 ? path : path.slice(0, dig + 2), hero, land)
    for (let i = 0; i < 900 && !drive(); i++) step()
    hero.walk(0)
  }
  expect(Math.hypot(hero.at.x - goal.x, hero.at.y - goal.y)).toBeLessThan(0.6)
})
