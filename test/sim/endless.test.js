import { box, circle, fieldTerrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { addCharacter } from '../support/characters.js'
import { terrainError } from '../support/errors.js'
import { flatLand } from '../support/flatLand.js'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { randomFrom } from '../support/scenes.js'
import { forgetful, mine, plains } from '../support/worlds.js'

const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 }
const flat = (options) => fieldTerrain((x, y) => y, options)
const castDown = (world, x, y = 20) => world.castRay(new rapier.Ray({ x, y, z: 0 }, { x: 0, y: -1, z: 0 }), 50, true)
const surfaceAt = (land, x) => land.raycast([x, 20], [0, -1]).point.y

describe('colliders', () => {
  test.for(['trimesh', 'polyline'])('a body that is made far away stands on %s land in its first step', (colliders) => {
    const { world, add, step } = play(flat(), { colliders })
    step(5)
    expect(world.colliders.len()).toBe(0)
    const ball = add([3000, 0.25], { ball: true, velocity: [0, -10] })
    step()
    expect(ball.translation().y).toBeGreaterThan(0.22)
    ball.setTranslation({ x: -3000, y: 0.25, z: 0 }, true)
    step()
    const hasGround = (x) => world.intersectionWithShape({ x, y: -0.04, z: 0 }, UPRIGHT, new rapier.Ball(0.05)) !== null
    expect([hasGround(-3001), hasGround(3000)]).toEqual([true, false])
    step(30)
    expect(ball.translation().y).toBeCloseTo(0.25, 1)
  })

  test('1,000 bodies that are thrown at up to 100 units a second never fall through', () => {
    const { land, add, step } = play(forgetful(plains(), 10))
    const random = randomFrom(1)
    const bodies = Array.from({ length: 1000 }, (_, i) => {
      const [speed, angle] = [random(20, 100), random(-Math.PI, 0)]
      // They pass through each other, because Rapier's CCD lets one knock another through a wall.
      const collider = (shape) => shape.setCollisionGroups(0x4000_9fff).setRestitution(0.5)
      const velocity = [speed * Math.cos(angle), speed * Math.sin(angle)]
      return add([random(-1500, 1500), random(5, 30)], { ball: i % 2 === 0, ccd: true, velocity, collider })
    })
    step(180)
    expect(bodies.filter((body) => land.isSolid(body.translation())).map((body) => body.translation())).toEqual([])
  })

  test('8 characters that run apart keep their feet, and leave no colliders behind', () => {
    const { game, world, land, step } = play(forgetful(plains()))
    const heroes = Array.from({ length: 8 }, (_, i) =>
      addCharacter(game, [2 * i - 7, 5], { speed: 6 + 10 * Math.floor(Math.abs(i - 3.5)) }),
    )
    heroes.forEach((hero, i) => hero.walk(i < 4 ? -1 : 1))
    let [lowest, most] = [Infinity, 0]
    for (let i = 0; i < 1200; i++) {
      step()
      for (const { at } of heroes) lowest = Math.min(lowest, at.y - surfaceAt(land, at.x))
      most = Math.max(most, world.colliders.len())
    }
    expect([lowest > 0.48, heroes[0].at.x < -600, heroes[7].at.x > 600, most < 110]).toEqual([true, true, true, true])
    heroes[3].teleport([5000, surfaceAt(land, 5000) + 0.6])
    heroes[3].walk(0)
    step(20)
    expect(heroes[3].grounded).toBe(true)
  })

  test('a box slides over 100 chunks and loses no speed', () => {
    const { add, step } = play(flat(), { friction: 0 })
    const crate = add([-200, 0.25], { velocity: [20, 0], collider: (shape) => shape.setFriction(0) })
    step(1200)
    expect([crate.linvel().x, crate.translation().y]).toEqual([expect.closeTo(20, 1), expect.closeTo(0.25, 2)])
  })

  test('no sleeper wakes as others come, travel and go, but one does whose ground is dug', () => {
    const { world, land, add, step } = play(flat())
    const sleepers = [add([0, 0.25]), add([0, 0.75]), add([0, 1.25]), add([50, 0.25], { ball: true })]
    step(300)
    const places = sleepers.map((body) => body.translation())
    const stepAsleep = (count) =>
      Array.from({ length: count }, () => step() ?? sleepers.every((body) => body.isSleeping())).every(Boolean)
    const others = Array.from({ length: 150 }, (_, i) => add([100 + 20 * i, 1], { ball: true, velocity: [30, 0] }))
    expect(stepAsleep(60)).toBe(true)
    const crowded = world.colliders.len()
    for (const body of others) world.removeRigidBody(body)
    expect([stepAsleep(5), world.colliders.len() < crowded / 3]).toEqual([true, true])
    expect(sleepers.map((body) => body.translation().y)).toEqual(places.map(({ y }) => expect.closeTo(y, 3)))

    land.carve(circle([50, 0], 2))
    for (let i = 0; i < 150; i++) add([100 + 20 * i, 1])
    step(60)
    expect(sleepers.map((body) => body.translation().y < -1)).toEqual([false, false, false, true])
  })

  test('a lone body that leaves all land behind can come back', () => {
    const { add, step } = play(flat())
    const ball = add([0, 1], { ball: true, velocity: [0, 30], ccd: true })
    step(600)
    expect(ball.translation().y).toBeCloseTo(0.25, 1)
  })

  test('keepColliders holds them for queries, and they follow edits and restores', () => {
    const { world, land, step } = play(flat(), { pixelsPerUnit: 16, interior: true })
    const before = land.snapshot()
    const bounds = { minX: 495, minY: -10, maxX: 505, maxY: 10 }
    const [release, again] = [land.keepColliders(bounds), land.keepColliders(bounds)]
    const depth = () => (step(), castDown(world, 500)?.timeOfImpact)
    expect([depth(), land.toMap([500, 0])]).toEqual([20, { x: 8000, y: 0 }])
    land.carve(circle([500, 0], 3))
    expect(depth()).toBeCloseTo(23, 1)
    land.restore(before)
    release()
    release()
    expect(depth()).toBe(20)
    again()
    expect(depth()).toBe(undefined)
    expect(() => land.keepColliders({ minX: 0, minY: 0, maxX: 1e5, maxY: 1e5 })).toThrow(terrainError('limit-exceeded'))
    expect(() => land.keepColliders()).toThrow(terrainError('invalid-argument', /bounds/))
  })

  test('a projectile strikes far away, and debris falls, rests and settles there', () => {
    const terrain = flat({ islands: 'detach' })
    const { game, land, add, step } = play(terrain, { debris: { settleAfter: 0.5 } })
    land.fill(box([-900, 2], 1, 4))
    const impacts = []
    game.projectile(
      add([-700, 1], { ball: true, velocity: [-400, 0], ccd: true, collider: (shape) => shape.setSensor(true) }),
      {
        radius: 0.25,
        onImpact: ({ point }) => impacts.push(point.x),
      },
    )
    step(40)
    expect(impacts).toHaveLength(1)
    land.carve(box([-900, 2], 2, 2))
    step(600)
    expect([land.debris.length, land.isSolid([-900, 1.5]), land.isSolid([-900, 3.5])]).toEqual([0, true, false])
  })

  test('debris that falls for ever goes', () => {
    const reasons = []
    const terrain = fieldTerrain((x, y) => -y, { islands: 'detach' })
    const { land, step } = play(terrain, { onDebrisRemove: ({ reason }) => reasons.push(reason) })
    land.fill(box([0, -2], 1, 4))
    land.carve(box([0, -1], 2, 1))
    step(1300)
    expect(reasons).toEqual(['fell'])
  })

  test('a boat floats on a lake that rests, and a character swims', () => {
    const terrain = fieldTerrain((x, y) => y - 300, { lakes: { water: (x, y) => y } })
    const { game, land, add, step } = play(terrain, { fluids: {} })
    const boat = add([2000, 0], { size: 1, collider: (shape) => shape.setDensity(0.5) })
    const hero = addCharacter(game, [-2000, -3])
    step(400)
    expect([boat.translation().y, hero.at.y > -1, land.fluids.amount()]).toEqual([expect.closeTo(0, 1), true, 0])
  })

  test('a width is refused where it means nothing', () => {
    expect(() => play(flat(), { width: 32 })).toThrow(
      terrainError('invalid-argument', /endless along x.*pixelsPerUnit/),
    )
    expect(() => play(flatLand(), { width: 32, pixelsPerUnit: 8 })).toThrow(terrainError('invalid-argument', /Both/))
    expect(play(flat({ width: 640 }), { width: 10 }).land.toWorld([0, 64])).toEqual({ x: -5, y: -1, z: 0 })
  })
})

describe('recenter', () => {
  /** Where some things go in 3 s, as seen from the map, with the origin moved at some steps. */
  function paths(shifts, options) {
    const { game, world, land, add, step } = play(plains({ islands: 'detach' }), options)
    const lifted = (x, y) => [x, surfaceAt(land, x) + y]
    const bodies = [
      add(lifted(100, 0.5), { ball: true, velocity: [1, 0] }),
      add(lifted(90, 30), { velocity: [3, 5] }),
      add([80, 20], { type: 'fixed' }),
      add([76, 25], { type: 'kinematicVelocityBased', velocity: [1, 0] }),
    ]
    const landings = []
    const heroes = [70, 60].map((x) => addCharacter(game, lifted(x, 0.6), { onLand: () => landings.push(x) }))
    const wall = world.createCollider(rapier.ColliderDesc.ball(1).setTranslation(50, 20, 0))
    heroes[0].walk(1)
    step(30)
    const [x, y] = lifted(110, 0)
    land.fill(box([x, y + 20], 1, 42))
    land.carve(box([x, y + 20], 2, 38))
    const track = Array.from({ length: 120 }, (_, i) => {
      if (shifts.includes(i)) land.recenter(bodies[0].translation())
      step()
      return [...bodies, ...heroes.map(({ body }) => body), wall, land.debris[0].body].map((each) =>
        land.toMap(each.translation()),
      )
    })
    return { track, landings, origin: bodies[0].translation() }
  }

  test.for([{}, { position: [3, -2], angle: 0.1 }])('it changes no path by more than rounding: %o', (options) => {
    const [plain, shifted] = [paths([], options), paths([10, 11, 60], options)]
    const strays = plain.track[0].map((_, n) =>
      Math.max(
        ...plain.track.map((all, i) => Math.hypot(all[n].x - shifted.track[i][n].x, all[n].y - shifted.track[i][n].y)),
      ),
    )
    expect(strays.filter((pixels) => !(pixels < 0.25))).toEqual([])
    expect([shifted.landings, Math.abs(shifted.origin.x) < 5]).toEqual([plain.landings, true])
  })

  test.for([
    ['endless', flat],
    ['bounded', flatLand],
  ])('it wakes no pile on %s land, and leaves other terrains', ([, make]) => {
    const { game, land, add, step } = play(make())
    const other = game.add(flatLand(), { position: [0, 100] })
    const pile = [0.25, 0.75, 1.25, 1.75].map((y) => add([2, y]))
    step(400)
    const places = pile.map((body) => body.translation())
    land.recenter([2, 1])
    expect([pile[0].translation().x, land.toMap([0, 0]).x - land.toMap([-2, 0]).x]).toEqual([expect.closeTo(0, 2), 64])
    for (let i = 0; i < 10; i++)
      expect(step() ?? pile.map((body) => body.isSleeping())).toEqual([true, true, true, true])
    expect(pile.map((body) => body.translation().y)).toEqual(places.map(({ y }) => expect.closeTo(y - 1, 3)))
    expect([surfaceAt(land, 0), other.isSolid([0, 99.9]), other.isSolid([0, 100.1])]).toEqual([-1, true, false])
  })

  test('a slow walk 2²² px out covers its distance, and a save fits another world', () => {
    const { game, land, step } = play(flat())
    land.recenter([2 ** 17, 0])
    const hero = addCharacter(game, [0, 0.5], { speed: 1 })
    step(10)
    hero.walk(1)
    step(240)
    expect(hero.at.x).toBeCloseTo(4, 2)
    land.carve(circle([10, 0], 1))
    const { land: other } = play(flat())
    other.restore(land.save())
    expect([other.isSolid([2 ** 17 + 10, -0.5]), other.isSolid([10, -0.5])]).toEqual([false, true])
  })
})

describe('onDiscover', () => {
  function explore(terrain = mine(), more) {
    const found = []
    const scene = play(terrain, { onDiscover: (square) => (found.push(square), more?.(square)) }, 0)
    return { ...scene, found, names: () => found.splice(0).map(({ column, row }) => `${column},${row}`) }
  }

  test('it hears of each square once, before a body gets there, and that is in saves and snapshots', () => {
    const { land, add, step, found, names } = explore()
    step()
    expect(found).toEqual([])
    const probe = add([8, 40], { type: 'kinematicVelocityBased', velocity: [30, 0] })
    for (let i = 0; i < 300; i++) {
      step()
      const { x, y } = probe.translation()
      expect(
        found.some(({ bounds }) => x + 4 >= bounds.minX && x + 4 < bounds.maxX && y > bounds.minY && y < bounds.maxY),
      ).toBe(true)
    }
    expect(found).toContainEqual({ column: 2, row: -3, bounds: { minX: 32, minY: 32, maxX: 48, maxY: 48 } })
    const first = names()
    expect(new Set(first).size).toBe(first.length)

    const [snapshot, save] = [land.snapshot(), land.save()]
    step(100)
    const later = names()
    for (const state of [snapshot, save]) {
      land.restore(state)
      probe.setTranslation({ x: 8, y: 40, z: 0 }, true)
      step(400)
      expect(names()).toEqual(later)
    }
    land.reset()
    probe.setTranslation({ x: 8, y: 40, z: 0 }, true)
    step(300)
    expect(names()).toEqual(first)
  })

  test('what it adds stands on land at once, and does not discover the next square in turn', () => {
    const added = []
    const found = []
    const { add, step } = play(flat(), {
      onDiscover({ bounds, row }) {
        found.push(row)
        if (row === -1)
          for (const x of [bounds.minX + 0.5, bounds.maxX - 0.5]) added.push(add([x, 0.25], { velocity: [0, -10] }))
      },
    })
    add([8, 0.25])
    step()
    expect(added.map((body) => body.translation().y > 0.2)).toEqual(Array(6).fill(true))
    step(200)
    expect(found.length).toBe(6)
  })

  test('on a map with an end, it hears only of squares on it', () => {
    const { add, step, found } = explore(flatLand())
    add([0, 0.5])
    step()
    expect(found.map(({ bounds }) => [bounds.minX, bounds.maxX])).toEqual([[-10, 6], [6, 10]]) // prettier-ignore
  })
})
