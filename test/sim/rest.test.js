import { box, circle, polygon } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { addCharacter } from '../support/characters.js'
import { detaching, playDebris } from '../support/debris.js'
import { rapier } from '../support/rapier.js'
import { randomFrom } from '../support/scenes.js'

const seeds = Array.from({ length: 12 }, (_, i) => i + 1)

test.for(seeds)('balls, crates and rubble in a pond with idle characters fall asleep (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const { game, world, land, add, step } = playDebris(detaching(), { fluids: {}, debris: { settleAfter: 0.2 } })
  for (let i = 0; i < 4; i++) land.carve(circle([random(-1.5, 1.5), random(-1.5, 0)], random(0.8, 1.5)))
  land.fill(box([0, 2.5], random(0.6, 2), 0.6, random(-1, 1)))
  land.fill(box([0, 0], 0.1, 5))
  land.carve(box([0, -0.5], 0.3, 5))
  for (const x of [-3.5, 3.5]) land.fill(box([x, 2], 0.5, 6))
  land.fluids.pour(box([0, -2], 8, random(1, 4)))
  for (let i = 0; i < 8; i++) add([random(-1.5, 1.5), 3.5 + 0.6 * i], { ball: i % 2 === 0, ccd: true })
  for (const x of [-1, 1]) addCharacter(game, [x, random(0.5, 2)], { radius: 0.35 })
  const awake = () => world.bodies.getAll().filter((body) => body.isDynamic() && !body.isSleeping())
  step()
  for (let second = 0; second < 60 && (awake().length > 0 || !land.fluids.model.asleep); second++) step(60)
  expect([land.fluids.model.asleep, awake().length]).toEqual([true, 0])
})

test('a swimmer that has come to rest under a roof rises once that is gone, and can swim out', () => {
  const { game, land, step } = playDebris(detaching({ islands: 'stay' }), { fluids: {} })
  land.carve(box([0, -2], 12, 4))
  land.fill(box([0, -1.5], 6, 0.5))
  land.fluids.pour(box([0, -2], 12, 4))
  const [left, right] = [-2, 2].map((x) => addCharacter(game, [x, -3]))
  step(300)
  expect([left.at.y, right.velocity.y]).toEqual([expect.closeTo(-2.27, 1), 0])
  land.carve(box([-2.5, -1.5], 3, 1))
  right.walk(1)
  step(300)
  expect([left.at.y > -0.5, right.at.y > -0.5]).toEqual([true, true])
})

test('a character that has slid down ice against a wall lets a crate beside it sleep, and slides on once that is gone', () => {
  const { game, world, land, add, step } = playDebris(detaching({ islands: 'stay' }))
  land.fill(box([0, 1], 8, 1, -0.3), { material: 'ice' })
  land.fill(box([1, 1.5], 0.2, 3))
  const hero = addCharacter(game, [-0.5, 2.5])
  step(120)
  const crate = add([0.6, hero.at.y + 0.8], { size: 0.4 })
  step(420)
  expect([hero.at.x, crate.isSleeping()]).toEqual([expect.closeTo(0.39, 1), true])
  world.removeRigidBody(crate)
  land.carve(box([1.4, 2.4], 3, 2.6, -0.3))
  step(60)
  expect(hero.at.x).toBeGreaterThan(0.8)
})

test('a character that has been wedged against a wall notices that the crate which it stands on has gone', () => {
  const { game, world, land, add, step } = playDebris(detaching({ islands: 'stay' }))
  const crate = add([0, 0.5], { size: 1 })
  const hero = addCharacter(game, [0, 1.6])
  land.fill(box([0.62, 1.5], 0.2, 3))
  for (let i = 0; i < 20; i++) (hero.push([0.2, 0]), step())
  step(200)
  world.removeRigidBody(crate)
  step(90)
  expect([hero.grounded, hero.at.y]).toEqual([true, expect.closeTo(0.5, 1)])
})

test('crates that are wedged between a character and the walls of a pocket are lifted out, and fall asleep', () => {
  const { game, land, add, step } = playDebris(detaching())
  land.carve(box([0, -2], 0.9, 0.8))
  const crates = [add([-0.2, -2.15]), add([0.2, -1.85])]
  const hero = addCharacter(game, [0, -2], { radius: 0.35 })
  step(600)
  for (const crate of crates) {
    const { x, y } = crate.translation()
    const isClear = Math.hypot(x - hero.at.x, y - hero.at.y) > 0.55
    expect([isClear, land.isSolid([x, y]), crate.isSleeping()]).toEqual([true, false, true])
  }
})

test('bodies that new land has crowded into too small a pocket fall asleep', () => {
  const restless = Array.from({ length: 150 }, (_, seed) => seed).filter((seed) => {
    const random = randomFrom(seed)
    const { land, add, step } = playDebris(detaching({ islands: 'stay' }))
    const bodies = [-0.1, 0.1].map((x, i) => add([x, 1 + random(-0.05, 0.05)], { ball: i === 0 || seed % 2 === 0 }))
    const corner = (_, i) => [Math.cos(0.7 * i) * random(0.38, 0.5), 1 + Math.sin(0.7 * i) * random(0.28, 0.4)]
    land.fill(box([0, 1], 3, 2), { material: seed % 3 ? 'ice' : 'soil' })
    land.carve(polygon(Array.from({ length: 9 }, corner)))
    step(900)
    // A ball that was lifted out may still be rolling away.
    const trembles = (body) => !body.isSleeping() && Math.hypot(body.translation().x, body.translation().y - 1) < 0.6
    return bodies.some((body) => trembles(body) || land.isSolid(body.translation()))
  })
  expect(restless).toEqual([])
})

test('what touches a character may be removed before any step', () => {
  const { game, world, add, step } = playDebris(detaching())
  const hero = addCharacter(game, [0, 0.52])
  for (let i = 0, crate; i < 40; i++) {
    // The next comes first, or it would take the place of the one that goes.
    const next = add([hero.at.x, hero.at.y + 0.7])
    if (crate) world.removeRigidBody(crate)
    crate = next
    step()
  }
  expect(hero.grounded).toBe(true)
})

// On Rapier 0.19, these three of 1,500 pockets shake their piles for ever.
test.for([103, 377, 1139])('a pile that is wedged in a pocket, though not deeply, falls asleep (seed %i)', (seed) => {
  const random = randomFrom(seed)
  const { land, add, step } = playDebris(detaching({ islands: 'stay' }))
  const count = 3 + (seed % 6)
  const radius = Math.sqrt(count) * random(0.2, 0.36)
  const around = (angle, x, y) => [x * radius * Math.cos(angle), 1.8 + y * radius * Math.sin(angle)]
  const bodies = Array.from({ length: count }, (_, i) =>
    add(around((6.28 * i) / count, 0.6, 0.6), { ball: random() < 0.5, ccd: true }),
  )
  land.fill(box([0, 1.5], 4, 3.6), { material: seed % 3 ? 'ice' : 'soil' })
  land.carve(polygon(Array.from({ length: 9 }, (_, i) => around(0.7 * i, random(0.9, 1.3), random(0.9, 1.1)))))
  step(2400)
  const isInside = ({ x, y }) => Math.hypot(x, y - 1.8) < 1.3 * radius
  expect(bodies.filter((body) => isInside(body.translation()) && !body.isSleeping()).length).toBe(0)
})

test('a body that must not sleep stays awake, alone or on a crate that is shaken', () => {
  const { world, land, add, step } = playDebris(detaching())
  const [alone, rider] = [
    [-3, 0.25],
    [0, 0.75],
  ].map((at) => {
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic()
        .setTranslation(...at, 0)
        .setCanSleep(false),
    )
    world.createCollider(rapier.ColliderDesc.cuboid(0.25, 0.25, 0.25), body)
    return body
  })
  const crate = add([0, 0.25])
  land.carve(circle([3, 0], 0.5))
  const naps = { alone: 0, rider: 0 }
  for (let i = 0; i < 1200; i++) {
    crate.setLinvel({ x: i % 2 ? 0.5 : -0.5, y: 0, z: 0 }, false)
    step()
    naps.alone += alone.isSleeping()
    naps.rider += rider.isSleeping()
  }
  // A pile that shakes is tried for one step, once in eight seconds.
  expect([naps.alone, naps.rider <= 2, rider.isSleeping()]).toEqual([0, true, false])
})
