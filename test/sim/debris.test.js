import { box, circle, polygon, Terrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { detaching, dropPillar, playDebris } from '../support/debris.js'
import { randomFrom, rectangle } from '../support/scenes.js'
import { longSeeds } from '../support/seeds.js'

test('a ball fits in the hollow of a fallen C, which has its true mass', () => {
  const { step, land, pieces, add } = playDebris(detaching())
  land.fill(
    polygon([
      [-2, 1],
      [-0.2, 1],
      [-0.2, -1],
      [0.2, -1],
      [0.2, 1],
      [2, 1],
      [2, 4],
      [1.5, 4],
      [1.5, 1.5],
      [-1.5, 1.5],
      [-1.5, 4],
      [-2, 4],
    ]),
  )
  land.carve(box([0, 0.5], 1, 1))
  const ball = add([0, 6], { ball: true, size: 1 })
  step(240)
  expect(pieces).toHaveLength(1)
  expect([pieces[0].area / 1024, pieces[0].body.mass()]).toEqual([expect.closeTo(4.5), expect.closeTo(4.5 * 2)])
  expect(ball.translation().y).toBeCloseTo(1, 1)
})

test('debris is pushed by the blast that frees it, and can be blasted and split again', () => {
  const { step, land, pieces, alive } = playDebris(detaching(), {}, 0)
  land.fill(box([0, 2], 0.5, 5.5))
  land.explode([0, 0.5], { radius: 0.6, knockback: 1 })
  step()
  expect(pieces[0].body.linvel().y).toBeCloseTo(0.5, 1)
  const mass = pieces[0].body.mass()
  expect(land.explode([0, 3], { radius: 0.5 }).changes).toEqual([])
  step()
  expect(alive()).toHaveLength(2)
  expect(pieces[0].body.mass() + pieces[1].body.mass()).toBeCloseTo(mass - 0.96, 1)
  expect(pieces[0].body.linvel().y * pieces[1].body.linvel().y).toBeLessThan(0)
})

test('crumbs turn to dust; the cap, the kill distance, a restore and a reset remove debris', () => {
  const { step, land, pieces, alive, world } = playDebris(detaching(), {
    debris: { minArea: 500, max: 3, killDistance: 2 },
  })
  const bodies = () => world.bodies.len() - 1
  dropPillar(land, -8, 0.1)
  step()
  expect(pieces).toEqual([])
  for (const x of [-6, -4, -2, 0]) dropPillar(land, x)
  step()
  expect([alive().length, bodies()]).toEqual([3, 3])
  alive()[0].body.setTranslation({ x: 13, y: 0, z: 0 }, true)
  step()
  expect(bodies()).toBe(2)

  land.fill(box([6, 2], 1, 4))
  const snapshot = land.terrain.snapshot()
  land.carve(box([6, 0.5], 2, 1))
  step()
  expect(bodies()).toBe(3)
  land.terrain.restore(snapshot)
  step()
  expect(bodies()).toBe(2)
  land.reset()
  step()
  expect(bodies()).toBe(0)
})

test.for(longSeeds(4, 5, 12))(
  'after 1,000 blasts no debris has left the plane or sunk, and the pile sleeps (seed %d)',
  (seed) => {
    const size = { width: 640, height: 480 }
    const src = Terrain.fromPolygons([rectangle(0, 0, 640, 480), rectangle(20, 20, 620, 460)], {
      ...size,
      islands: 'detach',
    })
    src.fill(box([320, 240], 640, 480), { over: 'land', material: 'rock' })
    const { step, land, pieces, alive } = playDebris(src)
    const random = randomFrom(seed)
    for (let i = 0; i < 1000; i++) {
      if (i % 25 === 0) {
        const x = random(-7, 7)
        land.fill(box([x, 6], 0.3, 2))
        land.fill(circle([x, 4.8], random(0.5, 1)))
        land.fill(box([x, 4.8], random(1, 3), 0.4, random(0, 3)))
        land.carve(box([x, 6.5], 1, 0.8))
      }
      const { x, y } = alive()[Math.floor(random(0, alive().length))]?.body.worldCom() ?? { x: 0, y: 0 }
      land.explode([x + random(-1, 1), y + random(-1, 1)], { radius: 0.25, reach: 3, knockback: random(5, 40) })
      step(3)
    }
    step(900)
    expect(pieces.length).toBeGreaterThan(40)
    expect(alive().length).toBeGreaterThan(25)
    for (const { body } of alive()) {
      const { x, y } = body.worldCom()
      expect([body.translation().z, body.rotation().x, body.rotation().y]).toEqual([
        expect.closeTo(0, 5),
        expect.closeTo(0, 5),
        expect.closeTo(0, 5),
      ])
      expect([Math.abs(x) < 9.4, Math.abs(y) < 6.9, body.isSleeping()]).toEqual([true, true, true])
    }
  },
)

test('debris far from the corner of a large map is dug, and answers rays, in its own place', () => {
  const terrain = Terrain.fromPolygons([rectangle(0, 1400, 2048, 1500)], {
    width: 2048,
    height: 1500,
    islands: 'detach',
  })
  const { step, land, pieces, game, add } = playDebris(terrain, {}, 0)
  land.fill(box([20, -16], 9, 1), { material: 'ice' })
  land.fill(box([20, -18], 1, 5))
  land.carve(box([20, -18.5], 2, 4))
  step()
  const struck = []
  game.projectile(add([23, -10], { ball: true, size: 0.1, velocity: [0, -90] }), {
    radius: 0.05,
    onImpact: (impact) => struck.push(impact),
  })
  step(10)
  expect(struck).toMatchObject([{ material: 'ice', point: { y: expect.closeTo(-15.5, 1) } }])
  land.explode([22, -16], { radius: 0.8, knockback: 0 })
  step()
  expect(pieces).toHaveLength(2)
})

test('each way in which a piece goes is reported once, with its reason', () => {
  const { step, land, news, ids, world } = playDebris(
    detaching(),
    { debris: { minArea: 400, max: 6, killDistance: 2 } },
    0,
  )
  for (const x of [-9, -7, -5, -3, -1, 1]) dropPillar(land, x)
  expect(land.debris).toEqual([])
  step()
  expect([ids(), news.splice(0)]).toEqual([
    [1, 2, 3, 4, 5, 6],
    ['+1', '+2', '+3', '+4', '+5', '+6'],
  ])

  dropPillar(land, 3)
  step()
  land.withDebris.carve(box([-7, 2.5], 1.5, 4))
  land.withDebris.carve(box([-5, 2.5], 1.5, 2.5))
  step()
  land.debris[0].body.setTranslation({ x: 13, y: 0, z: 0 }, true)
  step()
  const [next] = land.debris
  next.remove()
  next.remove()
  expect(ids()).toEqual([6, 7])
  land.reset()
  step()
  expect(news.join(', ')).toBe('-1 limit, +7, -2 destroyed, -3 split, -4 fell, -5 removed, -6 restored, -7 restored')
  expect(world.bodies.len()).toBe(1)
})

test('a piece is one object, whose shape follows what is carved from it; its largest part keeps the id', () => {
  const { step, land, pieces, news } = playDebris(detaching(), {}, 0)
  dropPillar(land, 0)
  step()
  land.withDebris.carve(box([0, 2], 2, 0.5))
  step()
  expect(land.debris[0]).toBe(pieces[0])
  expect(land.debris.map(({ id, area, bounds }) => [id, area / 1024, bounds.maxY])).toEqual([
    [1, 1.75, 88],
    [2, 0.75, 128],
  ])
  land.remove()
  expect([land.debris, news]).toEqual([[], ['+1', '+2', '-1 removed', '-2 removed']])
})

test('a listener may remove pieces, and one that throws loses no news', () => {
  const heard = []
  const { step, land, ids, world } = playDebris(detaching(), {
    onDebris: (piece) => piece.id < 3 && piece.remove(),
    onDebrisRemove({ id }) {
      heard.push(id)
      if (id === 1) throw new Error('mine')
    },
  })
  for (const x of [-2, 0, 2]) dropPillar(land, x)
  expect(step).toThrow('mine')
  step()
  expect([heard, ids(), world.bodies.len()]).toEqual([[1, 2], [3], 2])
})

test('bodies that are deep inside a piece do not make the solver blow up', () => {
  const random = randomFrom(1)
  const speeds = Array.from({ length: 40 }, () => {
    const { step, land, pieces, add } = playDebris()
    dropPillar(land, 0, 3)
    step()
    const [{ body }] = pieces
    body.setAngvel({ x: 0, y: 0, z: random(-3, 3) }, true)
    const toys = [true, true, false].map((ball) =>
      add([random(-1, 1), random(1.5, 3.5)], { ball, velocity: [random(-3, 3), random(-3, 3)] }),
    )
    let fastest = 0
    // Rapier hangs in the steps after such a blow-up.
    for (let i = 0; i < 40 && fastest < 50; i++) {
      step()
      fastest = Math.max(fastest, ...toys.map((toy) => Math.hypot(toy.linvel().x, toy.linvel().y)))
    }
    return fastest
  })
  expect(speeds.filter((speed) => !(speed < 50))).toEqual([])
})

test('a piece stays in its plane when pushed along z, and in another that the game moves it to', () => {
  const { step, land, pieces } = playDebris()
  dropPillar(land, 0)
  step()
  const [{ body }] = pieces
  body.setLinvel({ x: 0, y: 0, z: 5 }, true)
  step(3)
  expect(body.translation().z).toBeCloseTo(0, 5)
  body.setTranslation({ ...body.translation(), z: 3 }, true)
  step(3)
  expect(body.translation().z).toBeCloseTo(3, 5)
})
