import { box, circle, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { flatLand } from '../support/flatLand.js'
import { play } from '../support/play.js'
import { randomFrom, rectangle } from '../support/scenes.js'

/** Rapier's groups for a collider that is in one group and meets one. */
const inGroup = (member, meets) => 2 ** (16 + member) + 2 ** meets

function range(terrain, options) {
  const played = play(terrain, options, 0)
  const fire = (position, velocity, { groups = 0xffffffff, ccd, ...more } = {}) => {
    const collider = (desc) => desc.setRestitution(1).setCollisionGroups(groups)
    const body = played.add(position, { ball: true, size: 0.1, velocity, ccd, collider })
    const impacts = []
    const disarm = played.game.projectile(body, { radius: 0.05, onImpact: (impact) => impacts.push(impact), ...more })
    return { impacts, disarm, body }
  }
  return { ...played, fire }
}

test('1,000 projectiles at up to 1,000 units/s, at 2 px walls, on seams or born in land, each report once', () => {
  const walls = [rectangle(383, 0, 385, 640), rectangle(0, 512, 380, 640)]
  const { fire, step } = range(Terrain.fromPolygons(walls, { width: 640, height: 640 }))
  const random = randomFrom(1)
  const impacts = Array.from({ length: 1000 }, (_, i) => {
    const speed = i % 7 ? random(5, 1000) : 1000
    const start = [
      [
        [random(-1, 1.5), random(-5, 9)],
        [speed, 0],
      ],
      [
        [random(3, 5), [-2, 2, 6][i % 3]],
        [-speed, 0],
      ],
      [
        [[-6, -2][i % 8 > 3 ? 1 : 0], random(-5, -3)],
        [0, -speed],
      ],
      [
        [random(-9, 1), random(-9.9, -6.1)],
        [i % 8 > 3 ? speed : 0, 0],
      ],
    ][i % 4]
    return fire(...start, { ccd: i % 5 === 0, groups: inGroup(1, 0) }).impacts
  })
  step(60)
  expect(impacts.map((own) => own.length)).toEqual(impacts.map(() => 1))
  impacts.forEach(([{ point, normal, material }], i) => {
    expect(material).toBe('soil')
    if (i % 4 < 2)
      expect([point.x, normal.x]).toEqual(i % 4 ? [expect.closeTo(2 + 1 / 32), 1] : [expect.closeTo(2 - 1 / 32), -1])
    if (i % 4 === 2) expect([point.y, normal.y]).toEqual([expect.closeTo(-6), 1])
  })
})

test('it meets bodies, and skips sensors, the shooter and other groups', () => {
  const { fire, add, step } = range()
  const fixed = (x, collider) => add([x, 2], { type: 'fixed', collider })
  const shooter = fixed(0, (desc) => desc.setSolverGroups(0))
  fixed(1, (desc) => desc.setSensor(true))
  fixed(2, (desc) => desc.setCollisionGroups(inGroup(3, 3)))
  const target = fixed(4)
  const { impacts } = fire([0, 2], [9, 0], { ignore: shooter, groups: inGroup(1, 0) })
  step(45)
  expect(impacts).toEqual([
    {
      point: { x: expect.closeTo(3.75), y: 2, z: 0 },
      normal: { x: -1, y: 0, z: 0 },
      material: null,
      terrain: null,
      body: target,
    },
  ])
})

test('it names the terrain and the material of debris', () => {
  const { fire, land, step } = range(flatLand({ islands: 'detach' }))
  land.fill(box([0, 2], 1, 4), { material: 'ice' })
  land.carve(circle([0, 0.5], 1))
  step()
  const { impacts } = fire([-3, 3], [500, 0])
  step(2)
  const [{ material, terrain, body }] = impacts
  expect([material, terrain === land, body.isDynamic()]).toEqual(['ice', true, true])
})

test.for(['trimesh', false])('it meets a terrain only within its depth, with colliders: %s', (colliders) => {
  const { fire, step } = range(flatLand(), { position: [0, 0, -30], colliders })
  const shots = [0, -28.9, -29, -30, -31.1].map((z, i) => fire([i, 1, z], [0, -9]))
  step(30)
  expect(shots.map(({ impacts }) => impacts.map(({ point }) => point.z))).toEqual([[], [], [-30], [-30], []])
})

test.for(['trimesh', false])("it respects the terrain's groups, and can ignore it, with colliders: %s", (colliders) => {
  const { fire, land, step } = range(flatLand(), { colliders, collisionGroups: inGroup(2, 1) })
  const options = [
    { groups: inGroup(1, 2) },
    { groups: inGroup(1, 0) },
    { groups: inGroup(4, 2) },
    { ignore: [null, land] },
  ]
  const shots = options.map((each, i) => fire([i, 1], [0, -9], each))
  step(30)
  expect(shots.map(({ impacts }) => impacts.length)).toEqual([1, 0, 0, 0])
})

test('a step that is shorter than the last does not set it off early', () => {
  const { fire, game, world } = range()
  const { impacts, body } = fire([0, 14], [0, -40])
  const stepFor = (seconds) => {
    game.beforeStep()
    world.timestep = seconds
    world.step()
    game.afterStep()
  }
  for (const seconds of [0.25, 0.01, 0.01]) stepFor(seconds)
  expect([impacts.length, body.translation().y]).toEqual([0, expect.closeTo(3.2)])
  stepFor(0.1)
  expect(impacts).toHaveLength(1)
})

test('one that is disarmed, disabled or removed reports nothing', () => {
  const { fire, step, world } = range()
  const shots = [fire([0, 1], [0, -9]), fire([1, 1], [0, -9], { enabled: false }), fire([2, 1], [0, -9])]
  step()
  shots[0].disarm()
  world.removeRigidBody(shots[2].body)
  fire([3, 1], [0, -9])
  step(30)
  expect(shots.flatMap(({ impacts }) => impacts)).toEqual([])
})
