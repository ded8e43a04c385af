import { box, circle, mapSpace } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { expect, test, vi } from 'vitest'
import { terrainError } from '../support/errors.js'
import { flatLand } from '../support/flatLand.js'
import { groundBelow, play } from '../support/play.js'
import { rapier } from '../support/rapier.js'

test('the colliders exist on return, and points are plain and where mapSpace puts them', () => {
  const { land } = play(flatLand(), { width: 40, position: { x: 0, y: 0, z: 3 } })
  expect(land.body.numColliders()).toBeGreaterThan(0)
  expect(land.toWorld([100, 30])).toStrictEqual({
    ...mapSpace({ width: 640, height: 320, worldWidth: 40 }).toWorld([100, 30]),
    z: 3,
  })
  expect(land.sweep([1, 5], [1, -5], 0.5)).toStrictEqual({
    point: { x: 1, y: 0, z: 3 },
    normal: { x: 0, y: 1, z: 0 },
    center: { x: 1, y: 0.5, z: 3 },
    distance: 4.5,
    material: 'soil',
  })
  expect('object' in land).toBe(false)
})

test('position, angle and moveTo place the queries and the colliders alike', () => {
  const { land, step, world } = play(flatLand(), { position: [0, -1, 5], angle: Math.PI / 4 })
  const ground = (x) => step() ?? [land.raycast([x, 3], [0, -1]).point.y, groundBelow(world, x, 5)]
  expect(ground(1)).toEqual([expect.closeTo(0), expect.closeTo(0)])
  land.moveTo([0, -2])
  expect(ground(1)).toEqual([expect.closeTo(-1), expect.closeTo(-1)])
  land.moveTo([0, 1], 0)
  expect(ground(1)).toEqual([expect.closeTo(1), expect.closeTo(1)])
})

test('edits of the handle and of the Terrain are heard at once, and reach the colliders in one batch', () => {
  const [onChange, heard] = [vi.fn(), vi.fn()]
  const { land, step, world } = play(flatLand(), { onChange })
  land.subscribe(heard)
  step()
  land.carve(box([1, 0], 1, 1))
  land.terrain.carve(box([352, 160], 32, 64))
  expect([onChange.mock.calls.length, heard.mock.calls.length, groundBelow(world, 1)]).toEqual([
    2,
    2,
    expect.closeTo(0),
  ])
  step()
  expect(groundBelow(world, 1)).toBeCloseTo(-1)
})

test.for(['remove', 'dispose'])(
  '%s takes out our bodies, leaves the rest alive, and may be done in a callback',
  (how) => {
    const { game, land, add, step, world } = play(flatLand({ islands: 'detach' }))
    const end = () => (how === 'remove' ? land.remove() : game.dispose())
    const ball = add([5, 0.25], { ball: true })
    land.fill(box([0, 2], 1, 4))
    land.explode([0, 0.5], { knockback: 0, onSettled: end })
    step(60)
    end()
    expect([world.bodies.len(), world.colliders.len(), ball.translation().y < -1]).toEqual([1, 1, true])
    expect([land.body, land.carve(circle([3, -2], 1)).area, land.explode([3, -2]).area, land.isSolid([3, -2])]).toEqual(
      [null, 0, 0, false],
    )
    expect(land.terrain.isSolid([416, 224])).toBe(true)
  },
)

test.for([
  [/rapier must be/, ({ world }) => new TerrainWorld({}, world)],
  [/world must be/, () => new TerrainWorld(rapier, { bodies: {} })],
  [/terrain must be a Terrain/, ({ game }) => game.add('map.png')],
  [/depth/, ({ game }) => game.add(flatLand(), { depth: 0 })],
  [/position\.z/, ({ game }) => game.add(flatLand(), { position: [0, 0, NaN] })],
  [/onDebris/, ({ game }) => game.add(flatLand(), { onDebris: 1 })],
  [/angle/, ({ land }) => land.moveTo([5, 5], Infinity)],
  [/radius/, ({ game }) => game.explode([0, 0], { radius: -1 })],
  [/body must be/, ({ game }) => game.projectile({}, { radius: 1, onImpact() {} })],
  [/onImpact/, ({ game, land }) => game.projectile(land.body, { radius: 1 })],
])('bad input is refused, naming %s, and changes nothing', ([cause, act]) => {
  const played = play()
  expect(() => act(played)).toThrow(terrainError('invalid-argument', cause))
  played.step()
  expect([played.world.bodies.len(), groundBelow(played.world, 0), played.land.isSolid([0, -0.1])]).toEqual([
    1,
    expect.closeTo(0),
    true,
  ])
})

test('debris has friction, and stays in its plane', () => {
  const pieces = []
  const { land, step } = play(flatLand({ islands: 'detach' }), {
    position: [0, 0, 0.1],
    onDebris: (piece) => pieces.push(piece),
  })
  land.fill(box([-5, 0.5], 2, 1.2))
  land.carve(box([-5, 0.05], 3, 0.1))
  step(30)
  const [{ body }] = pieces
  body.setLinvel({ x: 3, y: 0, z: 0 }, true)
  step(90)
  expect([body.linvel().x, body.translation().z]).toEqual([expect.closeTo(0), expect.closeTo(0.1, 5)])
})

test('advance takes the steps that are due, and no more than 8', () => {
  const { game, add } = play()
  const ball = add([0, 100], { ball: true })
  const steps = (frames, seconds) => Array.from({ length: frames }, () => game.advance(seconds))
  expect(steps(60, 1 / 60)).toEqual(Array(60).fill(1))
  expect(ball.linvel().y).toBeCloseTo(-9.81, 3)
  expect([steps(4, 1 / 120), steps(2, 1 / 30), steps(1, 0), steps(1, 3600), steps(1, 0)]).toEqual([
    [0, 1, 0, 1],
    [2, 2],
    [0],
    [8],
    [0],
  ])
  for (const bad of [-1, NaN, undefined]) expect(() => game.advance(bad)).toThrow(/seconds/)
})
