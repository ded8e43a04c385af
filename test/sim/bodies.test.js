import { box, polygon, Terrain, tileTerrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { groups } from '../../src/physics/groups.js'
import { flatLand } from '../support/flatLand.js'
import { realMap } from '../support/outsideFiles.js'
import { play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { randomFrom, rectangle } from '../support/scenes.js'

test.for([0.1, 1, 6])('a sleeping crate falls when its ground is blasted with radius %d around it', (extra) => {
  const { land, add, step } = play()
  const crate = add([0, 0.25])
  step(200)
  expect(crate.isSleeping()).toBe(true)
  land.carve(box([0, 0], 0.5 + 2 * extra, 3))
  step(90)
  expect(crate.translation().y).toBeCloseTo(-1.25, 1)
})

test('a kinematic terrain carries a crate', () => {
  const { land, add, step } = play(flatLand(), { type: 'kinematicPosition', friction: 2 })
  const crate = add([0, 0.3])
  step(200)
  for (let i = 1; i <= 120; i++) {
    land.moveTo([0.01 * i, 0.005 * i])
    step()
  }
  expect(crate.translation()).toMatchObject({ x: expect.closeTo(1.15, 0), y: expect.closeTo(0.85, 1) })
})

test.for([
  ['polyline', true],
  [false, false],
])('with colliders: %s, that a ball is held up is %s', ([colliders, held]) => {
  const { add, step } = play(flatLand(), { colliders })
  const ball = add([1, 1], { ball: true })
  step(90)
  expect(Math.abs(ball.translation().y - 0.25) < 0.05).toBe(held)
})

test('projectiles meet the interior and characters do not', () => {
  const { game, add, world } = play(flatLand(), { interior: true })
  const bodies = Object.entries(groups).map(([name, bits], i) => {
    const collider = (desc) => desc.setCollisionGroups(bits).setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS)
    return Object.assign(add([4 * i - 2, -2], { ball: true, collider }), { userData: name })
  })
  const [events, met] = [new rapier.EventQueue(false), new Set()]
  for (let i = 0; i < 3; i++) game.step(events)
  events.drainCollisionEvents((...pair) =>
    pair.slice(0, 2).forEach((handle) => met.add(world.getCollider(handle).parent())),
  )
  expect(bodies.filter((body) => met.has(body)).map(({ userData }) => userData)).toEqual(['projectile'])
})

test('a crate slides on ice and stops on soil', () => {
  const { land, add, step } = play()
  const [onIce, onSoil] = [-9, 2].map((x) => add([x, 0.25], { velocity: [3, 0] }))
  land.fill(box([-5, 0], 10, 2), { over: 'land', material: 'ice' })
  step(90)
  expect([onIce.linvel().x > 2.5, onSoil.linvel().x]).toEqual([true, expect.closeTo(0)])
})

test("a ball bounces on portal's green land, through the row of lone pixels above it", async (context) => {
  const terrain = Terrain.fromImage(null, { mask: await realMap(context, 'portal.mask.png'), format: 'hedgewars' })
  const { land, add, step } = play(terrain, {}, 0)
  // The second is on a seam.
  for (const x of [3030, 3072]) {
    expect(terrain.materialAt([x, 900])).toBe('rubber')
    const ball = add(Object.values(land.toWorld([x, 850])), { ball: true, velocity: [0, -5] })
    step(20)
    expect(ball.linvel().y).toBeGreaterThan(4)
  }
})

test('a body that new land dents from above goes down, and not through it', () => {
  const { land, add, step } = play(flatLand(), {}, 0)
  const ball = add([0, 3], { ball: true })
  land.fill(box([0, 3.2], 10, 0.5))
  step()
  expect(ball.translation().y).toBeCloseTo(2.7, 1)
})

test('a buried body that leans on a wall comes up beside it, and not over it', () => {
  const { land, add } = play()
  const crate = add([0.24, 0.25])
  land.fill(box([-1, 2], 2, 6))
  land.fill(box([2.8, 2], 4.5, 6))
  land.fill(box([0, 0], 4, 2))
  land.flush()
  expect(crate.translation().y).toBeCloseTo(1.3, 0)
})

test.for([1, -1])('a buried body comes up beside a cliff that overhangs it a little: side %d', (side) => {
  const { land, add } = play()
  const crate = add([0.26 * side, 0.25])
  land.fill(box([-4 * side, 2], 8, 6))
  land.fill(box([-4 * side, 3], 8.3, 4))
  land.fill(box([5.5 * side, 2], 9, 6))
  land.fill(box([0, 0], 4, 4))
  land.flush()
  expect(crate.translation().y).toBeCloseTo(2.3, 0)
})

test('new land lifts out the bodies it buries, and a reset does too', () => {
  const { land, add, step } = play()
  const [crate, walker] = [add([0, 0.25]), add([1, 0.25], { type: 'kinematicPositionBased' })]
  step(200)
  land.fill(box([0, 0], 40, 4))
  step(60)
  expect([crate, walker].map((body) => body.translation().y)).toEqual([expect.closeTo(2.25, 1), expect.closeTo(2.3, 0)])
  land.carve(box([0, 0], 2, 4.5))
  step(90)
  expect(crate.translation().y).toBeCloseTo(-2, 1)
  land.reset()
  step(60)
  expect(crate.translation().y).toBeCloseTo(0.25, 1)
})

test('a fill lifts only the bodies that overlap its terrain along z', () => {
  const { land, add } = play(flatLand(), { position: [0, 0, -30] }, 0)
  const bodies = [0, -28.7, -28.8, -30, -31.2, -31.3].map((z, i) => add([2 * i - 5, 1, z]))
  land.fill(box([0, 0], 40, 4))
  land.flush()
  expect(bodies.map((body) => body.translation().y > 2)).toEqual([false, false, true, true, true, false])
})

test.for(['of ice', 'of ice and soil', 'on a seam'])(
  'a ball that flies at the tip of a spike %s is not pierced',
  (kind) => {
    const random = randomFrom(1)
    const pierced = Array.from({ length: 100 }, (_, run) => run).filter((run) => {
      const { land, add, step } = play(undefined, {}, 0)
      const [tip, heading, half] = [[random(-3, 3), random(2, 3)], random(0, 2 * Math.PI), random(0.05, 0.4)]
      if (kind === 'on a seam') tip[run % 2] = run % 2 ? 1 : 2
      const towards = (angle, far) => [tip[0] + far * Math.cos(angle), tip[1] + far * Math.sin(angle)]
      const spike = [tip, towards(heading - half, -random(0.3, 1)), towards(heading + half, -random(0.3, 1))]
      land.fill(polygon(spike), { material: 'ice' })
      const side = [tip, spike[1 + (run % 2)], spike[1].map((value, i) => (value + spike[2][i]) / 2)]
      if (kind === 'of ice and soil') land.fill(polygon(side), { material: 'soil', over: 'land' })
      const ball = add(towards(heading, 0.5), {
        ball: true,
        velocity: [-3 * Math.cos(heading), -3 * Math.sin(heading)],
      })
      const gaps = Array.from({ length: 12 }, () => step() ?? land.nearestSurface(ball.translation()).distance)
      return Math.min(...gaps) < 0.17
    })
    expect(pierced).toEqual([])
  },
)

test('bodies that a fill lifts into one nook do not press each other into the land', () => {
  const pressed = Array.from({ length: 60 }, (_, seed) => seed).filter((seed) => {
    const random = randomFrom(seed)
    const { land, add, step } = play()
    const bodies = Array.from({ length: 9 }, (_, i) =>
      add([0.51 * (i % 3) - 0.5, 0.3 + 0.51 * Math.floor(i / 3)], { ball: random() < 0.5 }),
    )
    // A crowd would squeeze them out along z.
    for (const body of bodies) body.setEnabledTranslations(true, true, false, true)
    const corner = (_, i) => [Math.cos(0.9 * i) * random(0.45, 0.7), 1.6 + Math.sin(0.9 * i) * random(0.45, 0.7)]
    land.fill(box([0, 2], 6, 4.2))
    land.carve(polygon(Array.from({ length: 7 }, corner)))
    const buried = Array.from({ length: 240 }, () => step() ?? bodies.some((body) => land.isSolid(body.translation())))
    return buried.includes(true)
  })
  expect(pressed).toEqual([])
})

test.for([32, 24])('a box slides over 100 tiles of %d px, of several materials, and loses no speed', (tileSize) => {
  const legend = { '#': 'soil', g: 'gold', '=': { polygon: rectangle(0, 0, 1, 0.5) } }
  const terrain = tileTerrain(['.', '#g#=='.repeat(22)], { legend, tileSize, materials: { gold: {} } })
  const { world, add, step } = play(terrain, { width: 110, friction: 0 })
  // Rapier 0.21 gives every fast body CCD, which ends its step early at each new triangle. See docs/physics.md.
  world.maxCcdSubsteps = 0
  const crate = add([-53, 0.25], { velocity: [10, 0], collider: (shape) => shape.setFriction(0) })
  step(600)
  expect(crate.linvel().x).toBeCloseTo(10, 2)
  expect(crate.translation().x).toBeCloseTo(47, 1)
})
