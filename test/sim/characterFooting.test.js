import { box } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { addCharacter, FIGURES, scene } from '../support/characters.js'
import { flatLand } from '../support/flatLand.js'
import { play } from '../support/play.js'
import { randomFrom } from '../support/scenes.js'

describe.for(FIGURES)('%s', ([, figure]) => {
  const tall = (figure.radius ?? 0.5) + (figure.half ?? 0)

  /** On top of stairs that go down from the middle in `way`. */
  function stairs({ count, rise, tread, way = 1, ...options }) {
    const build = (land) => {
      for (let i = 0; i < count; i++) land.fill(box([way * (i * tread - 6), 0], 4, 2 * (count - i) * rise))
    }
    const game = scene({ ...figure, ...options, build, at: [-5 * way, count * rise + tall + 0.1] })
    game.landings.length = 0
    game.hero.walk(way)
    return game
  }

  test.for([0.5, 0.75, 1])('keeps its feet down eight steps of 0.5 that are %d deep', (tread) => {
    const { hero, track, landings } = stairs({ count: 8, rise: 0.5, tread, stepHeight: 0.55 })
    const path = track(170)
    expect([path.filter(({ grounded }) => !grounded).length, landings]).toEqual([0, []])
    expect(hero.at.y).toBeCloseTo(tall, 1)
  })

  test.for([1, 2, 3, 4, 5, 6, 7, 8])('keeps them down any stairs that it can climb, and no faster: seed %d', (seed) => {
    const random = randomFrom(seed)
    const [rise, speed, way] = [random(0.15, 0.8), random(1.5, 7), seed % 2 ? 1 : -1]
    const tread = random(Math.max(0.5, rise), 1.5)
    const { hero, track } = stairs({ count: 5, rise, tread, way, speed, stepHeight: rise + 0.05 })
    const path = [hero.at, ...track(Math.ceil((60 * (4 + 4 * (tread + rise))) / speed))]
    expect(path.filter(({ grounded }) => grounded === false).length).toBe(0)
    expect(Math.max(...path.slice(1).map(({ x }, i) => (x - path[i].x) * way))).toBeLessThan(speed / 60 + 0.03)
    expect(hero.at.y).toBeCloseTo(tall, 1)
  })

  test.for([0.62, 0.8, 2])('falls from a ledge of %d, which is higher than its step', (rise) => {
    const { track, landings } = stairs({ count: 1, rise, tread: 1, stepHeight: 0.55 })
    expect([track(80).some(({ grounded }) => !grounded), landings.length]).toEqual([true, 1])
  })

  test.for([0, 0.05, 0.4, -0.6])('two swimmers, one %d to the side of the other, come up and lie still', (x) => {
    for (const heights of [
      [-3.2, -1.7],
      [-1.7, -3.2],
      [-3, 2],
      [-0.2, 1.5],
    ]) {
      const { game, land, step } = play(flatLand(), { fluids: {} })
      land.carve(box([0, -2], 12, 4.2))
      land.fluids.pour(box([0, -2.1], 12, 4))
      step(20)
      const pair = heights.map((y, i) => addCharacter(game, [i * x, y], figure))
      step(420)
      const rest = pair.map(({ at }) => at)
      step(60)
      expect(pair.map(({ at }) => at)).toEqual(rest)
      expect(Math.min(rest[0].y, rest[1].y)).toBeCloseTo(-0.1 - 0.3 * tall, 1)
      expect(Math.hypot(rest[0].x - rest[1].x, rest[0].y - rest[1].y)).toBeGreaterThan(2 * (figure.radius ?? 0.5))
      expect(Math.abs(rest[0].x)).toBeLessThan(2)
    }
  })
})

test.for([
  [0.096, 0.05],
  [0, 0.1],
  [-0.3, -2],
])('a push of (%d, %d), too weak to move it, leaves it with no velocity', (push) => {
  const { hero, step } = scene()
  const rest = hero.at
  for (let i = 0; i < 5; i++) step(1, hero.push(push))
  expect([hero.at, hero.velocity, hero.grounded]).toEqual([rest, { x: 0, y: 0, z: 0 }, true])
})

test.for([1, 2, 3, 4])('a heap of swimmers comes to rest with no head under: seed %d', (seed) => {
  const random = randomFrom(seed)
  const { game, land, step } = play(flatLand(), { fluids: {} })
  land.carve(box([0, -2], 12, 4.2))
  land.fluids.pour(box([0, -2.1], 12, 4))
  step(20)
  const heap = [-3.4, -1, -2.2, 1].map((y) => addCharacter(game, [random(-0.3, 0.3), y]))
  step(600)
  const rest = heap.map(({ at }) => at)
  step(60)
  expect([heap.map(({ at }) => at), rest.filter(({ y }) => y < -0.3)]).toEqual([rest, []])
})
