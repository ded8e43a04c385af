import * as library from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { built, REACTING } from '../support/behaving.js'
import { expectSameLevel } from '../support/following.js'
import { hosted } from '../support/hosted.js'
import { addCharacter } from '../support/characters.js'
import { block, KINDS } from '../support/fluidScenes.js'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { randomFrom, rectangle } from '../support/scenes.js'

const { box, circle, Fluids, Terrain } = library

/** 20 by 10 units. The pit runs from x = −5 to 5 and from y = −4 up, between banks at y = 0.25. */
function pit(options) {
  const terrain = Terrain.fromPolygons([rectangle(0, 152, 640, 320)], {
    width: 640,
    height: 320,
    materials: { sand: {} },
    ...options,
  })
  terrain.carve(block(160, 0, 480, 288))
  return terrain.clone()
}

/** With its surface at y = 0. */
function pond({ kind, terrain = pit(), ...options } = {}) {
  const scene = play(terrain, { fluids: { kinds: KINDS }, ...options })
  scene.land.fluids.pour(box([0, -2], 10, 4), kind)
  scene.step(20)
  return scene
}

const ofDensity = (density, more) => ({ size: 1, collider: (shape) => shape.setDensity(density), ...more })

describe('the handle', () => {
  test('speaks world units, wherever the terrain is', () => {
    const { land } = play(pit(), { fluids: {}, width: 40, position: [100, 0] })
    expect(land.fluids.pour(box([100, -6], 40, 4))).toBe(80)
    expect([land.fluids.amount(), land.fluids.model.amount()]).toEqual([80, 80 * 16 * 16])
    expect([land.fluids.at([100, -5]), land.fluids.at([100, -3])]).toEqual(['water', null])
    expect(land.fluids.drain(box([95, -6], 10, 4))).toBe(40)
    expect(play(pit()).land.fluids).toBe(null)
  })

  test.each([1 / 30, 1 / 60, 1 / 144])('a simulated second is 60 ticks, at steps of %f s', (timestep) => {
    const [{ land, world, step }, alone] = [play(pit(), { fluids: {} }), new Fluids(pit())]
    for (const fluids of [land.fluids.model, alone]) fluids.pour(circle([300, 50], 40))
    world.timestep = timestep
    step(Math.round(1 / timestep))
    for (let i = 0; i < 60; i++) alone.step()
    expect(land.fluids.model.checksum()).toBe(alone.checksum())
  })

  test('takes fluids that the caller owns, and leaves them alive', () => {
    const terrain = pit()
    const fluids = new Fluids(terrain)
    const { game, land } = play(terrain, { fluids })
    expect(land.fluids.model).toBe(fluids)
    expect(() => game.add(pit(), { fluids })).toThrow('another Terrain')
    land.fluids.pour(circle([0, 0], 1))
    land.remove()
    expect([land.fluids, fluids.amount() > 0]).toEqual([null, true])
  })

  test.each(['save', 'snapshot'])('a %s holds the fluids in motion', (take) => {
    const { land, game, step } = pond()
    game.explode([5, -2], { radius: 2 })
    step(10)
    const state = land[take]()
    step(50)
    const end = land.fluids.model.checksum()
    land.reset()
    expect(land.fluids.amount()).toBe(0)
    land.restore(state)
    step(50)
    expect(land.fluids.model.checksum()).toBe(end)
  })

  test('a plain save keeps them, a level without fluids passes them on, and one that does not fit changes nothing', () => {
    const { land } = pond({ kind: 'oil' })
    land.restore(land.terrain.save())
    expect(land.fluids.amount('oil')).toBe(40)
    const dry = play(pit()).land
    const empty = dry.save()
    dry.restore(land.save())
    land.restore(empty)
    expect(land.fluids.amount('oil')).toBe(0)
    land.restore(dry.save())
    expect(land.fluids.amount('oil')).toBe(40)

    const other = play(pit(), { fluids: {} }).land
    other.carve(circle([8, 0], 1))
    const checksum = other.terrain.checksum()
    expect(() => other.restore(land.save())).toThrow('"oil"')
    expect(other.terrain.checksum()).toBe(checksum)
  })
})

describe('bodies', () => {
  test.each([
    [0.5, 'water', 0.5, {}],
    [0.5, 'water', 0.5, { ball: true }],
    [0.1, 'water', 0.1, {}],
    [0.9, 'water', 0.9, {}],
    [1.5, 'lava', 0.5, {}],
  ])('one of density %f rests in %s with %f of it under, and sleeps %j', (density, kind, under, more) => {
    const { add, step } = pond({ kind })
    const body = add([0, 2], ofDensity(density, more))
    step(1200)
    expect(Math.abs(0.5 - body.translation().y - under)).toBeLessThan(0.05 * Math.max(under, 0.5))
    expect(body.isSleeping()).toBe(true)
  })

  test('a heavy one sinks, slowed, and a very light one is not shot out', () => {
    const { add, step } = pond()
    const [stone, cork, beside] = [
      add([-3, 0], ofDensity(2)),
      add([3, -3], ofDensity(0.01)),
      add([0, 0, 5], ofDensity(0.1)),
    ]
    let [fastest, highest] = [0, -9]
    for (let i = 0; i < 240; i++) {
      step()
      fastest = Math.max(fastest, -stone.linvel().y)
      highest = Math.max(highest, cork.translation().y)
    }
    expect(stone.translation().y).toBeCloseTo(-3.5, 1)
    expect(fastest).toBeLessThan(4)
    expect(highest).toBeLessThan(1.2)
    expect(beside.translation().y).toBeLessThan(-50)
  })

  test('without buoyancy it falls as through air', () => {
    const { add, step } = pond({ buoyancy: false })
    const crate = add([0, 0], ofDensity(0.2))
    step(120)
    expect(crate.translation().y).toBeCloseTo(-3.5, 1)
  })

  test('a sleeping one wakes when its water leaves, and when it comes back', () => {
    const { land, add, step } = pond()
    const crate = add([0, 0], ofDensity(0.5))
    step(600)
    expect(crate.isSleeping()).toBe(true)
    land.fluids.drain(box([0, 0], 20, 10))
    step(600)
    expect([crate.translation().y < -3.2, crate.isSleeping()]).toEqual([true, true])
    land.fluids.pour(box([0, -3], 10, 2))
    step(600)
    expect(crate.translation().y).toBeCloseTo(-2, 1)
  })

  test('a current carries it along', () => {
    const { land, add, step } = pond()
    const crate = add([-3, 0], ofDensity(0.5))
    for (let i = 0; i < 180; i++) {
      land.fluids.pour(box([-4.75, -2], 0.5, 4))
      land.fluids.drain(box([4.75, -1], 0.5, 3))
      step()
    }
    expect(crate.translation().x).toBeGreaterThan(-1)
  })

  test.each([
    ['water', 'sinks and settles', 0],
    ['lava', 'floats, and stays a body', 1],
  ])('debris in %s %s', (kind, _, left) => {
    const terrain = pit({ islands: 'detach' })
    terrain.fill(block(280, 60, 360, 90))
    terrain.fill(block(316, 80, 324, 300))
    const { land, step } = pond({ kind, terrain, debris: { settleAfter: 1 } })
    land.carve(box([0, -0.9], 1, 6.2))
    step(1500)
    expect([land.debris.length, land.isSolid([0, -3.6])]).toEqual([left, left === 0])
    if (left) expect(Math.abs(land.debris[0].body.translation().y)).toBeLessThan(0.3)
  })

  test('a blast under water throws it, and loses none', () => {
    const { game, land, step } = pond()
    game.explode([0, -1], { radius: 1.5 })
    step(15)
    expect(land.fluids.amount()).toBe(40)
    expect(land.fluids.drain(box([0, 3], 20, 4))).toBeGreaterThan(0.5)
  })

  test('sand that comes to rest carries a body', () => {
    const { land, add, step } = play(pit(), { fluids: {} })
    land.fluids.pour(box([0, -3], 10, 2), 'sand')
    step(60)
    const crate = add([0, 0], ofDensity(9))
    step(200)
    expect(crate.translation().y).toBeCloseTo(-1.5, 1)
  })
})

describe('a character', () => {
  test('floats with its head out, comes to rest, swims slower than it walks, and jumps out', () => {
    const { game, step } = pond()
    const hero = addCharacter(game, [0, -3.4])
    const { body } = hero
    step(600)
    const rest = body.translation()
    expect([rest.y > -0.3, rest.y < 0, hero.grounded]).toEqual([true, true, false])
    step(60)
    expect(body.translation()).toEqual(rest)
    hero.walk(1)
    step(60)
    expect(hero.velocity.x).toBeGreaterThan(2)
    expect(hero.velocity.x).toBeLessThan(3.5)
    step(60)
    hero.jump()
    step(90)
    expect([body.translation().x > 5.5, hero.grounded]).toEqual([true, true])
  })

  test.for([3, 9, 23, 31, 35, 55])('lets crates fall asleep under it that are jammed in a puddle: seed %i', (seed) => {
    const random = randomFrom(seed)
    const terrain = Terrain.fromPolygons([rectangle(0, 152, 640, 320)], { width: 640, height: 320 })
    const { game, add, step, land } = play(terrain, { fluids: {} })
    land.carve(circle([0, 0], 2.5))
    land.fluids.pour(box([0, -1.5], 5, 2))
    const crates = [0, 1.6, 3.2].map((y) => add([random(-1.5, 1.5), y], ofDensity(0.5, { size: random(0.8, 1.4) })))
    step(120)
    const hero = addCharacter(game, [random(-2, 2), 3])
    step(1500)
    expect([hero.grounded, ...crates.map((crate) => crate.isSleeping())]).toEqual([true, true, true, true])
  })

  test.for([-0.6, 0.8])('lets a raft fall asleep under it, and drifts with it however slowly: at x = %d', (x) => {
    const { game, add, step } = pond()
    const raft = add([0, 0], { collider: () => rapier.ColliderDesc.cuboid(2, 0.3, 0.5).setDensity(0.4) })
    step(60)
    const hero = addCharacter(game, [x, 0.9])
    step(900)
    expect([hero.grounded, raft.isSleeping()]).toEqual([true, true])

    const [from, start] = [hero.at.x, raft.translation().x]
    for (let i = 0; i < 600; i++) step(raft.setLinvel({ ...raft.linvel(), x: 0.1 }, true))
    expect(raft.translation().x - start).toBeGreaterThan(0.5)
    expect(hero.at.x - from).toBeCloseTo(raft.translation().x - start, 1)
  })
})

describe('reactions', () => {
  test('onReact speaks world units', () => {
    const heard = []
    const terrain = built([['glass', 0, 160, 640, 320], [null, 160, 160, 480, 288]]) // prettier-ignore
    const { land, step } = play(terrain, {
      position: [50, 0],
      fluids: { kinds: REACTING, onReact: (each) => heard.push(each) },
    })
    const lava = land.fluids.pour(box([50, -3.5], 10, 1), 'lava')
    land.fluids.pour(box([50, -2.5], 10, 1))
    step(200)
    expect(heard.reduce((sum, { area }) => sum + area, 0)).toBeCloseTo(2 * (lava - land.fluids.amount('lava')), 6)
    for (const { point } of heard) expect(point).toEqual({ x: expect.closeTo(50, -1.1), y: expect.closeTo(-3, 0) })
  })

  test('acid at rest eats a piece that falls into it, and followers agree', async () => {
    const boxes = [['glass', 0, 160, 640, 320], [null, 160, 160, 480, 288], ['glass', 316, 0, 324, 80], ['wood', 300, 80, 340, 110]] // prettier-ignore
    const { server, join, rest } = hosted(built(boxes, { islands: 'detach' }), { fluids: { kinds: REACTING } })
    const [{ land }, player] = [server, await join()]
    land.fluids.pour(box([0, -3], 10, 2), 'acid')
    await rest()
    const before = land.fluids.model.amount('acid')
    land.terrain.carve(block(300, 40, 340, 80))
    await rest()
    expect(land.debris).toEqual([])
    expect(before - land.fluids.model.amount('acid')).toBeGreaterThan(1000)
    expect(before - land.fluids.model.amount('acid')).toBeLessThanOrEqual(1201)
    expectSameLevel(player.land, land)
  })
})

test('fluid that lies on one side of a ball lifts it, and does not spin it', () => {
  const { add, step } = pond()
  // It is half inside the bank, which it does not feel.
  const ball = add([5, -2], { ball: true, size: 1, collider: (shape) => shape.setDensity(0.1).setSolverGroups(0) })
  step(20)
  expect([ball.translation().y > -1.8, ball.angvel().z]).toEqual([true, expect.closeTo(0, 2)])
})
