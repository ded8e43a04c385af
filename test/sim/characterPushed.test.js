import { box, circle, polygon } from 'react-destructible-terrain/core'
import { describe, expect, test } from 'vitest'
import { addCharacter, FIGURES, scene } from '../support/characters.js'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { randomFrom } from '../support/scenes.js'

const KINEMATIC = ['kinematicPositionBased', 'kinematicVelocityBased']
const turned = (angle) => ({ x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) })
const angleOf = ({ z, w }) => 2 * Math.atan2(z, w)

/** A box that is thinner along z than a character is. `drive` sets its speed for the next step. */
function addBox(world, type, [x, y], [width, height], angle = 0) {
  const body = world.createRigidBody(rapier.RigidBodyDesc[type]().setTranslation(x, y, 0).setRotation(turned(angle)))
  const collider = world.createCollider(rapier.ColliderDesc.cuboid(width / 2, height / 2, 0.2), body)
  return {
    body,
    collider,
    drive(vx, vy, spin = 0) {
      const [at, seconds] = [body.translation(), world.timestep]
      if (type === 'kinematicVelocityBased') {
        body.setLinvel({ x: vx, y: vy, z: 0 }, true)
        return body.setAngvel({ x: 0, y: 0, z: spin }, true)
      }
      body.setNextKinematicTranslation({ x: at.x + vx * seconds, y: at.y + vy * seconds, z: 0 })
      body.setNextKinematicRotation(turned(angleOf(body.rotation()) + spin * seconds))
    },
    /** How far a character reaches into it, by plain geometry. */
    depthOf(hero, { radius = 0.5, half = 0 } = {}) {
      const [at, turn] = [body.translation(), angleOf(body.rotation())]
      const distances = Array.from({ length: 41 }, (_, i) => {
        const [dx, dy] = [hero.at.x - at.x, hero.at.y + half * (i / 20 - 1) - at.y]
        const across = Math.abs(dx * Math.cos(turn) + dy * Math.sin(turn)) - width / 2
        const along = Math.abs(dy * Math.cos(turn) - dx * Math.sin(turn)) - height / 2
        return Math.hypot(Math.max(0, across), Math.max(0, along))
      })
      return radius - Math.min(...distances)
    },
  }
}

/** Runs `act` and a step so many times, and returns the greatest `read`. */
const worst = (steps, step, act, read) => Math.max(...Array.from({ length: steps }, (_, i) => (act(i), step(), read())))

describe.for(FIGURES)('%s', ([, figure]) => {
  const { radius = 0.5, half = 0 } = figure
  const tall = radius + half

  describe.for(KINEMATIC)('and a %s box', (type) => {
    test.for([
      [180, 0],
      [60, -1],
      [10, 0],
    ])('it is pushed along by one that takes %d steps, as it walks at %d', ([steps, walk]) => {
      const { hero, world, step, track } = scene(figure)
      const wall = addBox(world, type, [-3, 1.5], [2, 3])
      step()
      hero.walk(walk)
      const drive = () => wall.drive((6 * 60) / steps, 0)
      expect(worst(steps, step, drive, () => wall.depthOf(hero, figure))).toBeLessThan(0.001)
      wall.drive(0, 0)
      hero.walk(0)
      step(5)
      const rest = hero.at
      expect(rest).toMatchObject({ x: expect.closeTo(4 + radius, 1), y: expect.closeTo(tall, 1) })
      expect([track(60).every(({ grounded }) => grounded), hero.at]).toEqual([true, rest])
    })

    test('it is pushed up a slope', () => {
      const slope = polygon([
        [1, -1],
        [1, 0],
        [9, 4],
        [9, -1],
      ])
      const { hero, world, step, land } = scene({ ...figure, build: (land) => land.fill(slope) })
      const wall = addBox(world, type, [-3, 3], [2, 8])
      const depth = () => (land.overlaps(circle([hero.at.x, hero.at.y - half], radius - 0.01)) ? 1 : 0)
      const read = () => Math.max(depth(), wall.depthOf(hero, figure))
      expect(worst(120, step, () => wall.drive(3, 0), read)).toBeLessThan(0.001)
      expect([hero.at.x, hero.grounded]).toEqual([expect.closeTo(4 + radius, 1), true])
    })

    test.for([0, 0.7, -1.6])('a press squeezes it out sideways, and not through a thin floor: from x = %d', (x) => {
      const { hero, world, step } = scene({ ...figure, at: [x, 1], build: (land) => land.carve(box([0, -2.6], 19, 5)) })
      const press = addBox(world, type, [0, 3.25], [4, 0.5])
      const read = () => Math.max(press.depthOf(hero, figure), tall - hero.at.y, hero.at.y - tall - 0.25)
      expect(worst(90, step, () => press.drive(0, -2), read)).toBeLessThan(0.03)
      expect(Math.abs(hero.at.x) - 2).toBeLessThan(radius + 0.3)
      expect(hero.at.x * x).toBeGreaterThanOrEqual(0)
    })

    test('crushed against a wall, it comes out on top', () => {
      const { hero, world, step } = scene({ ...figure, build: (land) => land.fill(box([2.1, 2.5], 0.2, 5)) })
      const ram = addBox(world, type, [-3, 1], [2, 2])
      expect(
        worst(
          120,
          step,
          () => ram.drive(2, 0),
          () => ram.depthOf(hero, figure),
        ),
      ).toBeLessThan(0.03)
      expect([hero.at.x < 2, hero.at.y]).toEqual([true, expect.closeTo(2 + tall, 1)])
    })

    test.for([0.1, 0.33, 0.47, 0.8, 1.5, -1])('it is never sunk in a lift that rises from %d below', (below) => {
      const { game, world, step } = play()
      const lift = addBox(world, type, [0, below < 0 ? -1 : 0.5], [4, 1])
      const hero = addCharacter(game, [0, tall + 1 + below + 0.02], figure)
      step()
      expect(
        worst(
          90,
          step,
          () => lift.drive(0, 6),
          () => lift.depthOf(hero, figure),
        ),
      ).toBeLessThan(0.001)
      expect([hero.grounded, hero.velocity.y, hero.at.x]).toEqual([true, expect.closeTo(6, 1), expect.closeTo(0, 1)])
      expect(lift.depthOf(hero, figure)).toBeGreaterThan(-0.04)
    })
  })

  test.for([
    [0, 0.6],
    [0.5, 1.5],
    [-0.9, 0.8],
    [1.1, 0.8],
    [0, 2.9],
  ])('put down in a fixed box at (%d, %d), it is freed', (at) => {
    const { hero, world, step } = scene({ ...figure, at: [-5, 1], build: (land) => land.carve(box([0, -2.6], 19, 5)) })
    const block = addBox(world, 'fixed', [0, 1.5], [2, 3])
    hero.teleport(at)
    step(2)
    expect(block.depthOf(hero, figure)).toBeLessThan(0.001)
    step(90)
    expect([hero.grounded, hero.at.y > tall - 0.01, Math.abs(hero.at.x) < 2]).toEqual([true, true, true])
  })

  test('it comes out of a wall of loose colliders that is built on it at rest', () => {
    const { hero, world, step } = scene(figure)
    for (let i = 0; i < 27; i++)
      world.createCollider(rapier.ColliderDesc.cuboid(0.5, 0.5, 1).setTranslation((i % 9) - 4, 0.5 + ((i / 9) | 0), 0))
    step(30)
    expect([hero.grounded, hero.at.y]).toEqual([true, expect.closeTo(3 + tall, 1)])
  })

  test.for([1, 2, 3, 4, 5, 6])('it is never left in boxes that wander and turn, or in the land: seed %d', (seed) => {
    const random = randomFrom(seed)
    const { hero, world, step, land } = scene({ ...figure, build: (land) => land.carve(circle([random(-3, 3), 1], 2)) })
    const boxes = [...KINEMATIC, 'fixed'].map((type, i) =>
      addBox(world, type, [4 * i - 4, 2], [random(0.3, 3), random(0.3, 3)], random(0, 3)),
    )
    step(2)
    let speeds
    const act = (i) => {
      if (i % 40 === 0) {
        const towards = ({ x, y }) => [Math.sign(hero.at.x - x) * random(0, 6), 1.5 * (hero.at.y - y), random(-2, 2)]
        speeds = boxes.map(({ body }) => towards(body.translation()))
        hero.walk(Math.abs(hero.at.x) > 3 ? -Math.sign(hero.at.x) : Math.round(random(-1, 1)))
        if (random() < 0.3) hero.jump()
      }
      if (Math.abs(hero.at.x) > 8) hero.teleport([0, 4])
      for (const k of [0, 1]) boxes[k].drive(...speeds[k])
    }
    const isInLand = () => land.overlaps(circle([hero.at.x, hero.at.y - half], radius - 0.03))
    const read = () => Math.max(Number(isInLand()), ...boxes.map((each) => each.depthOf(hero, figure)))
    expect(worst(400, step, act, read)).toBeLessThan(0.03)
  })
})

test.for([1, -1])('one that is pushed pushes the next: way %d', (way) => {
  const { game, hero, world, step } = scene()
  const other = addCharacter(game, [1.5, 0.52])
  const wall = addBox(world, KINEMATIC[0], [0.75 - 3 * way, 1.5], [2, 3])
  for (let i = 0; i < 120; i++) step(1, wall.drive(2 * way, 0))
  step(10)
  const places = [hero, other].map(({ at }) => (at.x - 0.75) * way).sort()
  expect(places).toEqual([expect.closeTo(2.52, 1), expect.closeTo(3.54, 1)])
})

test('what it does not meet, or what only stands behind it, does not push it', () => {
  const { game, hero, world, step } = scene({ groups: 0x0001_ffff })
  const rest = hero.at
  const boxes = Array.from({ length: 4 }, () => addBox(world, KINEMATIC[0], [-3, 1.5], [2, 3]))
  boxes[0].collider.setSensor(true)
  boxes[1].collider.setCollisionGroups(0xffff_fffe)
  boxes[2].collider.setSolverGroups(0)
  game.projectile(boxes[3].body, { radius: 0, onImpact() {}, ignore: [hero, ...boxes].map(({ body }) => body) })
  world.createCollider(rapier.ColliderDesc.cuboid(9, 9, 0.5).setTranslation(0, 0, -0.95))
  for (let i = 0; i < 60; i++)
    step(
      1,
      boxes.forEach((each) => each.drive(6, 0)),
    )
  expect(hero.at).toEqual(rest)
})

test('it passes through what its solver groups do not meet, also from rest', () => {
  const { hero, world, step } = scene({ at: [0, 2.6] })
  const [wall, shelf] = [addBox(world, 'fixed', [2, 1.5], [1, 3]), addBox(world, 'fixed', [6, 2], [3, 0.2])]
  hero.body.collider(0).setSolverGroups(0x0001_0001)
  wall.collider.setSolverGroups(0x0002_0002)
  hero.walk(1)
  step(60)
  expect(hero.at).toMatchObject({ x: expect.closeTo(4, 1), y: expect.closeTo(0.52, 1) })
  hero.walk(0)
  hero.teleport([6, 3])
  step(60)
  expect(hero.at.y).toBeCloseTo(2.62, 1)
  shelf.collider.setSolverGroups(0x0002_0002)
  step(60)
  expect(hero.at.y).toBeCloseTo(0.52, 1)
  hero.body.collider(0).setSolverGroups(0)
  step(40)
  expect(hero.at.y).toBeLessThan(-1)
})

describe.for([
  ['about z', turned(Math.PI)],
  ['about y', { x: 0, y: 1, z: 0, w: 0 }],
])('a collider that is off centre, on a body that is turned %s', ([, rotation]) => {
  function offCentre(offset) {
    const game = scene({ build: (land) => land.fill(box([3.1, 2], 0.2, 4)) })
    const collider = game.hero.body.collider(0)
    collider.setTranslationWrtParent({ x: offset, y: 0, z: 0 })
    game.hero.walk(1)
    return { ...game, collider }
  }

  test('stops at a wall', () => {
    const { hero, step, collider } = offCentre(-0.2)
    hero.body.setRotation(rotation, true)
    step(90)
    expect(collider.translation().x).toBeCloseTo(2.48, 1.7)
  })

  test.for(['setRotation', 'setNextKinematicRotation'])('is not swung through that by %s', (turn) => {
    const { hero, step, collider } = offCentre(-0.6)
    step(90)
    hero.body[turn](rotation, true)
    expect(
      worst(
        5,
        step,
        () => {},
        () => collider.translation().x,
      ),
    ).toBeCloseTo(2.48, 1.7)
  })
})

test.for([1, -1])('two that stand on each other ride a lift, whichever was made first: %d', (order) => {
  const { game, world, step } = play()
  const lift = addBox(world, KINEMATIC[1], [0, 0.5], [4, 1])
  const heights = order > 0 ? [1.53, 2.56] : [2.56, 1.53]
  const pair = heights.map((y) => addCharacter(game, [0, y]))
  step(20)
  expect(
    worst(
      60,
      step,
      () => lift.drive(0, 6),
      () => Math.max(...pair.map((each) => lift.depthOf(each))),
    ),
  ).toBeLessThan(0.001)
  lift.drive(0, 0)
  step(30)
  expect(pair.map(({ at }) => at.y - 6)).toEqual(heights.map((y) => expect.closeTo(y, 1)))
})

test('a terrain that rises at 6 units a second carries it as well', () => {
  const { game, land, step } = play(undefined, { type: 'kinematicPosition' })
  const hero = addCharacter(game, [0, 0.99])
  let y = 0
  expect(
    worst(
      60,
      step,
      () => land.moveTo([0, (y += 0.1)]),
      () => y + 0.5 - hero.at.y,
    ),
  ).toBeLessThan(0.001)
})

test.for(FIGURES)('%s walks and rests undisturbed on a floor of fixed tiles, and on a mesh', ([, figure]) => {
  const { hero, world, track } = scene({ ...figure, at: [-9, 1] })
  for (let x = -8; x < 0; x++) addBox(world, 'fixed', [x + 0.5, 1.5], [1, 1])
  const corners = new Float32Array([0, 2, -1, 0, 2, 1, 9, 2, 1, 9, 2, -1])
  world.createCollider(rapier.ColliderDesc.trimesh(corners, new Uint32Array([0, 1, 2, 0, 2, 3])))
  hero.teleport([-6, 3])
  const { y } = track(60).at(-1)
  hero.walk(1)
  expect(track(150).filter((at) => !at.grounded || Math.abs(at.y - y) > 0.02)).toEqual([])
  hero.walk(0)
  const rest = hero.at
  expect([rest.x, track(60).at(-1)]).toEqual([expect.closeTo(4, 0), { ...rest, grounded: true }])
})
