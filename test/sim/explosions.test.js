import { box, stamp } from 'react-destructible-terrain/core'
import { expect, test, vi } from 'vitest'
import { flatLand } from '../support/flatLand.js'
import { groundBelow, play } from '../support/play.js'
import { rapier } from '../support/rapier.js'
import { silhouette } from '../support/scenes.js'

const weightless = (options) => play(flatLand(), options, 0)

test('knockback changes speed whatever the mass, once a body, by the distance to its nearest point', () => {
  const { land, add, step, world } = weightless()
  const bodies = {
    light: add([-1.5, 3], { size: 1 }),
    heavy: add([3, 3], { size: 0.4, collider: (desc) => desc.setDensity(50) }),
    centred: add([0, 3], { ball: true }),
    kinematic: add([0, 4.75], { type: 'kinematicPositionBased' }),
    far: add([0, 9]),
  }
  world.createCollider(rapier.ColliderDesc.cuboid(2, 0.2, 0.2).setDensity(50), bodies.heavy)
  for (const [name, body] of Object.entries(bodies)) body.userData = name
  const [onHit, onSettled] = [vi.fn(), vi.fn()]
  land.explode([0, 3], { radius: 1, knockback: 8, falloff: 2, onHit, onSettled })
  land.flush()
  expect(Object.fromEntries(onHit.mock.calls.map(([{ body, strength }]) => [body.userData, strength]))).toEqual({
    centred: 1,
    light: expect.closeTo(0.25),
    heavy: expect.closeTo(0.25),
    kinematic: expect.closeTo(0.0625),
  })
  const { light, heavy, centred } = bodies
  expect([light.linvel().x, heavy.linvel().x, centred.linvel().y]).toEqual(
    [-2, 2, 8].map((speed) => expect.closeTo(speed)),
  )
  expect(onSettled.mock.calls).toEqual([[onHit.mock.calls.map(([hit]) => hit)]])

  expect(land.explode([-8, 0], { carve: false, onSettled }).area).toBe(0)
  step()
  expect(onSettled).toHaveBeenLastCalledWith([])
})

test('cover is the land as it was before the blast', () => {
  const { land, add } = weightless()
  const bodies = [-2, 2].map((x) => add([x, 0.25]))
  land.fill(box([0.5, 0], 0.4, 2))
  const strengths = () => {
    const found = []
    const onHit = ({ body, strength }) => (found[bodies.indexOf(body)] = strength)
    land.explode([0, 0], { radius: 1.5, reach: 3.5, cover: true, knockback: 0, onHit })
    land.flush()
    return found
  }
  expect(strengths()).toEqual([expect.closeTo(0.5, 1), 0])
  expect(strengths()).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)])
})

test.for([5, 20, 80])("a stamp's reach follows its size on a terrain %i units wide", (width) => {
  const { game, add, step } = weightless({ width })
  const radius = 25 * (width / 640)
  const [near, far] = [1.9, 2.1].map((share) => add([0, 0.01 + share * radius], { ball: true, size: 0.02 }))
  const hit = []
  game.explode([0, 0], {
    shape: stamp(
      silhouette(30, 40, () => true),
      [0, 0],
    ),
    onHit: ({ body }) => hit.push(body),
  })
  step()
  expect([hit.includes(near), hit.includes(far)]).toEqual([true, false])
})

test.for(['onSettled', 'onHit', 'onDebris'])('flush works inside %s', (callback) => {
  let found
  const digAndLook = () => {
    land.carve(box([5, 0], 1, 2))
    land.flush()
    found = groundBelow(world, 5)
  }
  const callbacks = { [callback]: digAndLook }
  const { land, add, step, world } = play(flatLand({ islands: 'detach' }), { flushEvery: 'manual', ...callbacks })
  add([-1, 1])
  land.fill(box([0, 2], 0.5, 5))
  land.flush()
  step()
  land.explode([0, 0.5], callbacks)
  land.flush()
  expect(found).toBeCloseTo(-1)
})

test('a chain reaction that never ends takes one link a step, even if each link flushes', () => {
  const { land, step } = play()
  let links = 0
  const blow = () => land.explode([-9 + ++links / 4, 0], { radius: 0.2, onSettled: () => (blow(), land.flush()) })
  blow()
  step(5)
  expect(links).toBe(6)
})

test('terrain chooses what is carved, by name or by handle', () => {
  const { game, land } = play(flatLand(), { name: 'near' })
  const far = game.add(flatLand(), { name: 'far', position: [0, 0, -30] })
  const dug = (x, terrain) => game.explode([x, -2], { terrain }) && [land, far].map((each) => !each.isSolid([x, -2]))
  expect([dug(-6, 'near'), dug(-3, far), dug(0), dug(3, 'nobody')]).toEqual([
    [true, false],
    [false, true],
    [true, true],
    [false, false],
  ])
})

test('flushEvery counts steps', () => {
  const { land, step, world } = play(flatLand(), { flushEvery: 3 })
  const stepsUntilDug = (x) => {
    land.explode([x, 0])
    for (let steps = 1; steps <= 5; steps++) if (step() ?? groundBelow(world, x) < -0.5) return steps
  }
  expect([stepsUntilDug(-3), stepsUntilDug(3)]).toEqual([1, 3])
})
