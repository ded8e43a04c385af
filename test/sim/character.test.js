import { box, circle, polygon, Terrain } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { addCharacter, scene } from '../support/characters.js'
import { detaching, dropPillar } from '../support/debris.js'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { randomFrom, rectangle } from '../support/scenes.js'

const degrees = (angle) => (angle * Math.PI) / 180
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

/** One long slope through the origin, which rises to the right. */
function ramp(angle, material) {
  const terrain = Terrain.fromPolygons([], { width: 1024, height: 1024 })
  terrain.fill(
    box([512 + 400 * Math.sin(degrees(angle)), 512 + 400 * Math.cos(degrees(angle))], 2000, 800, -degrees(angle)),
    { material },
  )
  return terrain
}

describe.for([
  ['a ball', {}],
  ['a capsule', { radius: 0.3, half: 0.4 }],
  ['a ball on a polyline', { level: { colliders: 'polyline' } }],
])('%s', ([, figure]) => {
  const tall = (figure.radius ?? 0.5) + (figure.half ?? 0)

  test.for([0, 20, 45, 58])('keeps its speed up and down a slope of %d°, and stands on it without moving', (angle) => {
    const { hero, track } = scene({ ...figure, terrain: ramp(angle), at: [0, 1.6] })
    for (const way of [1, -1, -0.5]) {
      hero.walk(way)
      const path = [hero.at, ...track(60)]
      const paces = path.slice(1).map((at, i) => (60 * apart(at, path[i])) / Math.abs(4 * way))
      expect([
        Math.min(...paces) > 0.85,
        Math.max(...paces) < 1.15,
        path.slice(1).every(({ grounded }) => grounded),
      ]).toEqual([true, true, true])
      expect(apart(path[0], path[60]) / Math.abs(4 * way)).toBeCloseTo(1, 1.6)
    }
    expect(hero.ground).toMatchObject({ material: 'soil', normal: { y: expect.closeTo(Math.cos(degrees(angle)), 1) } })
    hero.walk(0)
    const rest = hero.at
    track(600)
    expect([hero.at, hero.velocity]).toEqual([rest, { x: 0, y: 0, z: 0 }])
  })

  test('slides down what is too steep, and cannot steer or jump up it', () => {
    const { hero, track } = scene({
      ...figure,
      at: [2.2, 4],
      build: (land) =>
        land.fill(
          polygon([
            [1, -1],
            [1, 0],
            [3, 5],
            [9, 5],
            [9, -1],
          ]),
        ),
    })
    hero.walk(1)
    const path = Array.from({ length: 40 }, () => hero.jump() ?? track(10)).flat()
    expect(Math.max(...path.map(({ y }) => y))).toBeLessThan(tall + 3.4)
    track(200)
    expect([hero.grounded, hero.at.y]).toEqual([true, expect.closeTo(tall, 1)])
  })

  test.for([
    [0.25, {}, true],
    [0.6, {}, false],
    [0.6, { stepHeight: 0.65 }, true],
    [0.8, { stepHeight: 0.65 }, false],
  ])('meets a step of %d with %o', ([height, options, climbs]) => {
    const { hero, track } = scene({ ...figure, ...options, build: (land) => land.fill(box([6, 0], 8, 2 * height)) })
    hero.walk(1)
    const path = track(60)
    expect([hero.at.x > 3, hero.at.y]).toEqual([climbs, expect.closeTo(tall + (climbs ? height : 0), 1)])
    expect(path.every(({ grounded }) => grounded)).toBe(true)
  })

  test('does not hop over a crest, even at a run', () => {
    const { hero, track } = scene({
      ...figure,
      speed: 8,
      at: [-5, 1],
      build: (land) =>
        land.fill(
          polygon([
            [-3, 0],
            [0, 3],
            [3, 0],
            [0, -1],
          ]),
        ),
    })
    hero.walk(1)
    expect(track(90).every(({ grounded }) => grounded)).toBe(true)
    expect(hero.at.x).toBeGreaterThan(4)
  })

  test.for([62, 70, 80])('rests in a V of %d°, and jumps out of it', (angle) => {
    const half = 4 / Math.tan(degrees(angle))
    const { hero, track } = scene({
      ...figure,
      at: [0.1, 0.5],
      jumpSpeed: 10,
      build: (land) =>
        land.carve(
          polygon([
            [-half, 0.001],
            [0, -4],
            [half, 0.001],
          ]),
        ),
    })
    track(60)
    const rest = hero.at
    expect([track(60).every(({ grounded }) => grounded), hero.at, rest.y < 0]).toEqual([true, rest, true])
    hero.walk(1)
    track(10)
    hero.jump()
    track(125)
    expect([hero.at.x > half, hero.at.y]).toEqual([true, expect.closeTo(tall, 1)])
  })

  test.for([
    ['buried', box([0, 1], 6, 6)],
    ['pressed from above', box([0, 2.6], 19, 4)],
    ['pressed from the side', box([1.1, 1], 2, 4)],
  ])('on a thin floor, it is freed when %s, and stays above that floor', ([, shape]) => {
    const { hero, track, land } = scene({ ...figure, build: (land) => land.carve(box([0, -2.6], 19, 5)) })
    land.fill(shape)
    const path = track(90)
    expect(path.filter((at) => at.y < tall - 0.05 || land.overlaps(circle(at, 0.25)))).toEqual([])
    expect(hero.grounded).toBe(true)
  })
})

test('a jump is as high as its speed says, is not repeated in the air, and reports its landing', () => {
  const { hero, track, landings } = scene({
    build: (land) => land.fill(box([0, -1], 4, 2), { material: 'object', over: 'land' }),
  })
  const [ground] = [hero.at.y, (landings.length = 0)]
  hero.jump()
  const path = [...track(30), ...(hero.jump() ?? track(100))]
  expect(Math.max(...path.map(({ y }) => y)) - ground).toBeCloseTo(64 / 2 / 9.81, 2)
  expect([landings, hero.grounded]).toEqual([[{ speed: expect.closeTo(8, 0), material: 'object' }], true])
})

test.for([
  [4, true],
  [12, false],
])('a jump %d steps after a ledge, or before a landing: %s', ([steps, counts]) => {
  const late = scene({ build: (land) => land.carve(box([5, 0], 8, 8)) })
  late.hero.walk(1)
  while (late.hero.grounded) late.step()
  late.step(steps)
  late.hero.jump()
  late.step()
  expect(late.hero.velocity.y > 7).toBe(counts)

  const early = scene()
  early.hero.jump()
  early.step(98 - steps)
  early.hero.jump()
  early.step(steps + 5)
  expect(early.hero.velocity.y > 6).toBe(counts)
})

test('buried beside a pinhole of air, it does not take that for a lone pixel, and gets free', () => {
  const pinhole = rectangle(330, 200, 330.5, 200.5)
  const terrain = Terrain.fromPolygons([rectangle(0, 160, 640, 320), pinhole], { width: 640, height: 320 })
  const { hero } = scene({ terrain, at: [(331.5 - 320) / 32, (160 - 200) / 32] })
  expect(hero.at.y).toBeCloseTo(0.5, 1)
})

test('it passes through lone pixels, as bodies do, and gains no speed over them', () => {
  const { hero, track } = scene({
    terrain: ramp(0, 'rubber'),
    at: [0, 0.53],
    build: ({ terrain }) => Array.from({ length: 45 }, (_, i) => terrain.fill(box([503.5 + 5 * i, 508.5], 1, 1))),
  })
  hero.walk(1)
  expect(track(100).every(({ y, grounded }) => grounded && y < 0.53)).toBe(true)
})

test('a ceiling ends a jump at once', () => {
  const { hero, track } = scene({ build: (land) => land.fill(box([0, 2.5], 6, 1)) })
  hero.jump()
  const path = track(60)
  expect(Math.max(...path.map(({ y }) => y))).toBeCloseTo(1.48, 1)
  expect(path.findIndex(({ grounded }) => grounded)).toBeLessThan(38)
})

test('a jump out of a skid is steered like any other, and letting go in the air adds no speed', () => {
  const { hero, step } = scene()
  hero.push([-3, 0])
  hero.walk(1)
  hero.jump()
  step(20)
  const held = hero.velocity.x
  hero.walk(0)
  step(10)
  expect([hero.grounded, held, hero.velocity.x]).toEqual([false, expect.closeTo(1), expect.closeTo(-3)])
})

test('it slides on ice, and bounces on rubber until it rests', () => {
  const slope = scene({ terrain: ramp(10, 'ice') })
  expect([slope.hero.ground.material, slope.hero.velocity.x < -1]).toEqual(['ice', true])

  const rink = scene({
    at: [-9, 1],
    build: (land) => land.fill(box([2, -1], 20, 2), { material: 'ice', over: 'land' }),
  })
  rink.hero.walk(1)
  rink.step(40)
  rink.hero.walk(0)
  rink.step(60)
  expect(rink.hero.velocity.x).toBeCloseTo(3.8, 1)

  const { hero, landings, step } = scene({ at: [0, 4], terrain: ramp(0, 'rubber') })
  step(1500)
  expect([landings[1].speed / landings[0].speed, hero.grounded]).toEqual([expect.closeTo(0.9, 1), true])
})

test('a blast throws it as it does a dynamic body, and a push along the ground skids to a stop', () => {
  const { hero, game, step } = scene()
  const hits = []
  game.explode([-1, -0.5], { radius: 2, carve: false, onHit: (hit) => hits.push(hit) })
  step()
  const [{ direction, strength }] = hits
  expect([hero.grounded, hero.velocity.x]).toEqual([false, expect.closeTo(8 * strength * direction.x)])
  step(120)
  const { x } = hero.at
  expect([x > 4, hero.velocity.x]).toEqual([true, 0])
  hero.push([-8, 0])
  step(60)
  expect([hero.grounded, hero.at.x - x]).toEqual([true, expect.closeTo(-1.55, 0.7)])
})

test('it rides a terrain that moves and turns, and takes its speed into a jump', () => {
  const { hero, land, step } = scene({ at: [3, 1], level: { type: 'kinematicPosition' } })
  const place = land.toMap(hero.at)
  let t = 0
  const drive = (steps) =>
    Array.from(
      { length: steps },
      () => land.moveTo([2 * (t += 1 / 60), 2 * Math.sin(2 * t)], 0.2 * Math.sin(t)) ?? step() ?? hero.grounded,
    )
  expect(drive(300).every(Boolean)).toBe(true)
  expect(apart(land.toMap(hero.at), place)).toBeLessThan(1)
  hero.jump()
  drive(20)
  expect([hero.grounded, hero.velocity.x]).toEqual([false, expect.closeTo(2, 0)])
})

test('it rides debris down, lets it sleep and settle, and is not crushed by more', () => {
  const { hero, land, step, track } = scene({
    terrain: detaching(),
    level: { debris: { settleAfter: 1 } },
    at: [0, 4.6],
    build: (land) => land.fill(box([0, 2], 2, 4), { material: 'object' }),
  })
  land.carve(box([0, 0.5], 3, 1))
  step(100)
  expect([hero.at.y, hero.ground.material]).toEqual([expect.closeTo(3.55, 1), 'object'])
  step(300)
  expect([land.debris, hero.at.y]).toEqual([[], expect.closeTo(3.53, 1)])

  hero.teleport([-5, 0.6])
  dropPillar(land, 6, 4)
  step()
  land.debris[0].body.setTranslation({ x: -4.5, y: 9, z: 0 }, true)
  expect(track(200).filter((at) => at.y < 0.48 || land.withDebris.isSolid(at))).toEqual([])
  hero.walk(-1)
  step(50)
  expect(hero.at.x).toBeLessThan(-7.5)
})

test.for([0, 2, -4])('debris that is rammed into it never sends it through a roof: from x = %d', (x) => {
  const { hero, land, step, track } = scene({
    terrain: detaching(),
    at: [x, 0.6],
    build(land) {
      land.fill(box([0, 1.6], 20, 0.6), { material: 'rock' })
      land.fill(box([0, 3], 12, 0.9))
      land.fill(box([0, 2.3], 0.4, 1))
    },
  })
  land.carve(box([0, 2.2], 1, 0.7))
  step()
  land.debris[0].body.setTranslation({ x: 0, y: 0.6, z: 0 }, true)
  expect(track(60).filter(({ y }) => y < 0.45 || y > 0.85)).toEqual([])
  expect(land.withDebris.isSolid(hero.at)).toBe(false)
})

test.for([
  [1, 2],
  [-1, 2],
  [1, 1.1],
  [-1, 1.1],
])('buried as it walks against a wall of a shaft, it comes up inside that: way %d, width %d', ([way, width]) => {
  const { hero, land, step } = scene({
    build(land) {
      for (const side of [-1, 1]) land.fill(box([side * (width / 2 + 4.5), 2.5], 9, 5))
    },
  })
  hero.walk(way)
  step(30)
  land.fill(box([0, 0], 4, 4))
  step(10)
  expect(hero.at).toMatchObject({ x: expect.closeTo(way * (width / 2 - 0.5), 1), y: expect.closeTo(2.5, 1) })
})

test('put down inside a pile of balls and crates, it presses none into the ground', () => {
  const random = randomFrom(1)
  const pressed = Array.from({ length: 150 }, (_, run) => run).filter((run) => {
    const { game, land, add, step } = play()
    const pile = Array.from({ length: 1 + (run % 3) }, (_, i) =>
      add([random(-0.2, 0.2), random(0.25, 0.6)], { ball: i % 2 === 0 }),
    )
    addCharacter(game, [0, random(0.4, 1)], { radius: 0.35 }).walk(random(-0.3, 0.3))
    return Array.from({ length: 40 }, () => step() ?? pile.some((body) => land.isSolid(body.translation()))).includes(
      true,
    )
  })
  expect(pressed).toEqual([])
})

test('put down inside a ball, it climbs out', () => {
  const { game, add, step } = play()
  const ball = add([0, 0.25], { ball: true })
  const hero = addCharacter(game, [0, 0.55], { radius: 0.35 })
  step(30)
  expect([ball.translation().y, hero.at.y]).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.83, 1)])
})

test('it pushes a crate, stands on one, is stopped by a wall of yours, and passes sensors and projectiles', () => {
  const { hero, add, step, game } = scene()
  const crate = add([1.5, 0.45], { size: 0.9 })
  add([-2, 0.5], { type: 'fixed', size: 1, collider: (shape) => shape.setSensor(true) })
  game.projectile(add([-3, 0.7], { type: 'kinematicPositionBased', ball: true }), {
    radius: 0,
    onImpact() {},
    ignore: hero.body,
  })
  add([-6, 1], { type: 'fixed', size: 2 })
  hero.walk(1)
  step(60)
  hero.walk(-1)
  step(180)
  expect([crate.translation().x > 2.5, hero.at.x]).toEqual([true, expect.closeTo(-4.48, 1)])
  hero.walk(0)
  hero.teleport([crate.translation().x, 2])
  step(60)
  expect([hero.ground.material, hero.at.y]).toEqual([null, expect.closeTo(1.42, 1)])
})

test('bad bodies and options are refused, and it ends with dispose or with its body', () => {
  const { game, world, add, hero, step } = scene()
  expect(() => game.character(add([3, 1], { ball: true }))).toThrow(/"kinematicPosition"/)
  expect(() => game.character(add([5, 1], { type: 'kinematicPositionBased' }))).toThrow(/ball or a capsule/)
  expect(() => game.character(hero.body)).toThrow(/already/)
  expect(() => addCharacter(game, [7, 1], { maxSlope: 60 })).toThrow(/maxSlope.*radians/)
  for (const act of [() => hero.walk(NaN), () => hero.push([1e9, 0]), () => hero.teleport([0])])
    expect(act).toThrow(/amount|velocity|point/)
  hero.walk(1)
  hero.dispose()
  world.removeRigidBody(addCharacter(game, [-4, 1]).body)
  const stranger = world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased().setTranslation(-4, 3, 0))
  world.createCollider(rapier.ColliderDesc.ball(0.5), stranger)
  step(10)
  expect([hero.at.x, stranger.translation().y]).toEqual([expect.closeTo(0, 6), expect.closeTo(3, 6)])
})
