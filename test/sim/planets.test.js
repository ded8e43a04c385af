import { box, circle, fieldTerrain, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { addCharacter, FIGURES, scene } from '../support/characters.js'
import { terrainError } from '../support/errors.js'
import { flatLand } from '../support/flatLand.js'
import { play } from '../support/play.js'
import { randomFrom, rectangle } from '../support/scenes.js'

const outward = ({ x, y }) => [x, y]
const near = (x, y, digits = 1) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) })

/** Of radius 5, about the origin. */
const planet = () => fieldTerrain((x, y) => 160 - Math.hypot(x - 256, y - 256), { width: 512, height: 512 })

/** Where the body's own +y points. */
function axisOf(body) {
  const { x, y, z, w } = body.rotation()
  return { x: 2 * (x * y - w * z), y: 1 - 2 * (x * x + z * z) }
}

describe.for(FIGURES)('%s', ([, figure]) => {
  const { radius = 0.5, half = 0 } = figure
  const tall = radius + half

  test.for([1, -1])('walks ten times round a cratered planet, and is never buried: way %d', (way) => {
    const { game, land, step } = play(planet(), {}, 0)
    const random = randomFrom(way + 2)
    const crater = (angle) => land.carve(circle([5.5 * Math.cos(angle), 5.5 * Math.sin(angle)], random(0.7, 1.4)))
    for (let i = 0; i < 12; i++) crater(random(0, 7))
    const hero = addCharacter(game, [0, 6.2], { ...figure, up: outward, gravity: 20 })
    hero.walk(way)
    let [turned, steps, buried] = [0, 0, 0]
    for (; Math.abs(turned) < 20 * Math.PI && steps < 9000; steps++) {
      const from = hero.at
      if (steps % 400 === 0) crater(Math.atan2(from.y, from.x) + random(-0.5, 0.5))
      if (hero.grounded && hero.velocity.x === 0) hero.jump()
      step()
      const [{ x, y }, axis] = [hero.at, axisOf(hero.body)]
      turned += Math.atan2(from.x * y - from.y * x, from.x * x + from.y * y)
      for (const end of [-half, 0, half])
        buried += land.overlaps(circle([x + end * axis.x, y + end * axis.y], radius - 0.03))
    }
    expect([buried, -way * turned >= 20 * Math.PI]).toEqual([0, true])
  })

  test.for([0, 1, 2.5, 4])('stands still and upright at %d radians, and jumps straight up from there', (angle) => {
    const { game, step } = play(planet())
    const [x, y] = [Math.sin(angle), Math.cos(angle)]
    const hero = addCharacter(game, [7 * x, 7 * y], { ...figure, up: outward })
    step(90)
    const rest = [hero.at, hero.body.rotation()]
    step(120)
    expect([hero.at, hero.body.rotation(), hero.grounded]).toEqual([...rest, true])
    expect([hero.up, axisOf(hero.body), hero.ground.normal]).toMatchObject([near(x, y), near(x, y), near(x, y, 0.7)])
    hero.jump()
    step(49)
    const top = 5 + tall + 64 / 2 / 9.81
    expect(hero.at).toMatchObject(near(top * x, top * y, 0.7))
  })

  test('when up turns in mid-jump, it keeps its speed and lands on what is now the floor', () => {
    const { hero, world, step, landings } = scene({ ...figure, build: (land) => land.fill(box([6, 2.5], 2, 5)) })
    hero.jump()
    step(40)
    const { y } = hero.velocity
    world.gravity = { x: 9.81, y: 0, z: 0 }
    step()
    expect(hero.velocity).toMatchObject({ x: expect.closeTo(9.81 / 60, 2), y: expect.closeTo(y, 2) })
    hero.push([0, -y])
    step(120)
    expect([hero.at.x, hero.up, landings.length]).toMatchObject([expect.closeTo(5 - tall, 1), near(-1, 0), 2])
    hero.walk(-1)
    step(10)
    expect(hero.velocity).toMatchObject(near(0, -4))

    world.gravity = { x: 0, y: -9.81, z: 0 }
    hero.walk(0)
    step(120)
    expect([hero.at.y, axisOf(hero.body)]).toMatchObject([expect.closeTo(tall, 1), near(0, 1, 3)])
  })

  test('when up turns over, it falls from the floor to the ceiling', () => {
    let up = [0, 1]
    const { hero, step } = scene({ ...figure, up: () => up, build: (land) => land.fill(box([0, 4.5], 8, 1)) })
    up = [0, -1e-200]
    step(90)
    expect([hero.at, hero.grounded]).toMatchObject([near(0, 4 - tall), true])
  })
})

test('a blast throws it off a planet, which pulls it back', () => {
  const { game, step } = play(planet())
  const hero = addCharacter(game, [-5.6, 0], { up: outward })
  step(30)
  game.explode([-4.5, 0], { radius: 2, carve: false })
  step(20)
  expect([hero.at.x < -6.5, hero.grounded]).toEqual([true, false])
  step(120)
  expect(hero.at).toMatchObject(near(-5.52, 0))
})

test('a body that faces the other way goes on doing so', () => {
  const { game, step } = play(planet())
  const hero = addCharacter(game, [0, 5.6], { up: outward })
  hero.body.setRotation({ x: 0, y: 1, z: 0, w: 0 }, true)
  hero.walk(1)
  step(150)
  const { x, y } = hero.body.rotation()
  expect([x * x + y * y, axisOf(hero.body)]).toMatchObject([expect.closeTo(1, 4), near(hero.up.x, hero.up.y, 3)])
})

test.for([
  [[9.81, 0], near(-1, 0), near(9.81, 0, 0)],
  [[0, 9.81], near(0, -1), near(0, 9.81, 0)],
  [[3, -4], near(-0.6, 0.8), near(3, -4, 0)],
  [[0, 0, -9.81], near(0, 1), near(0, 0)],
])("up is against a world's gravity of %j, with no warning", ([[x, y, z = 0], up, velocity]) => {
  const warn = vi.spyOn(console, 'warn')
  onTestFinished(() => warn.mockRestore())
  const { game, world, step } = play()
  world.gravity = { x, y, z }
  const hero = addCharacter(game, [0, 30])
  step(60)
  expect([hero.up, hero.velocity, warn.mock.calls]).toMatchObject([up, velocity, []])
})

test('an up that is no direction is refused, and where a function gives none the last one holds', () => {
  const { game, step } = play()
  for (const up of [[0, 0], [NaN, 1], 'north'])
    expect(() => addCharacter(game, [0, 3], { up })).toThrow(terrainError('invalid-argument', /up/))
  let up = [1, 0]
  const hero = addCharacter(game, [0, 3], { up: () => up })
  step()
  up = [0, 0]
  step()
  expect(hero.up).toMatchObject(near(1, 0))
  up = undefined
  expect(step).toThrow(terrainError('invalid-argument', /What up returns/))
})

test('swimming says whether it is in over half its height', () => {
  const { game, land, step } = play(flatLand(), { fluids: {} })
  land.carve(box([0, -2], 6, 4.2))
  land.fluids.pour(box([0, -2.1], 6, 4))
  const [swimmer, walker] = [addCharacter(game, [0, 2]), addCharacter(game, [6, 2])]
  step(5)
  expect(swimmer.swimming).toBe(false)
  step(300)
  expect([swimmer.swimming, walker.swimming]).toEqual([true, false])
})

describe('spawn points', () => {
  test('go all round a planet, and a character stands on each', () => {
    const { game, land, step } = play(planet())
    land.carve(circle([5, 0], 1.5))
    const places = land.spawnPoints({ count: 12, radius: 0.4, up: outward })
    expect(new Set(places.map(({ x, y }) => [x > 0, y > 0].join())).size).toBe(4)
    const heroes = places.map(({ x, y }) => addCharacter(game, [x, y], { radius: 0.4, up: outward }))
    step(30)
    expect(heroes.map(({ at, grounded }) => [at, grounded])).toMatchObject(places.map(({ x, y }) => [near(x, y), true]))
    expect(places).toHaveLength(12)
  })

  test('are on ceilings where up is down, in map pixels too', () => {
    const roof = Terrain.fromPolygons([rectangle(0, 0, 400, 50)], { width: 400, height: 300 })
    expect(roof.spawnPoints({ count: 3, radius: 10 })).toEqual([])
    expect(roof.spawnPoints({ count: 3, radius: 10, up: [0, 1] }).map(({ y }) => y)).toEqual([60.5, 60.5, 60.5])
    expect(() => roof.spawnPoints({ count: 1, radius: 1, up: [0, 0] })).toThrow(terrainError('invalid-argument', /up/))
  })
})
