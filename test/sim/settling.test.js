import { box, circle, decodeEdit, encodeEdit, hostTerrain, joinTerrain, Terrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test } from 'vitest'
import { forEachEdge } from '../../src/core/geometry/ring.js'
import { chunksOf } from '../support/chunks.js'
import { detaching, dropPillar, playDebris } from '../support/debris.js'
import { rapier } from '../support/rapier.js'
import { randomFrom } from '../support/scenes.js'

function settling(terrain = detaching(), settleAfter = 0.5) {
  const changes = []
  const game = playDebris(terrain, { debris: { settleAfter }, onChange: (change) => changes.push(change) })
  return { ...game, changes, settled: () => changes.filter(({ cause }) => cause === 'settled') }
}

test('a piece settles after its time asleep, as one fill for each material and paint', () => {
  const { land, step, news, settled, changes, world } = settling(detaching(), 2)
  land.fill(box([0, 3.5], 1, 1), { material: 'ice' })
  land.fill(box([0, 2.5], 1, 1), { paint: '#c84' })
  dropPillar(land, 0)
  const copy = land.terrain.clone()
  do step()
  while (!land.debris[0].body.isSleeping())
  step(115)
  expect(news).toEqual(['+1'])
  step(10)
  expect([news, world.bodies.len()]).toEqual([['+1', '-1 settled'], 1])
  expect(settled().map(({ kind, area }) => [kind, Math.round(area / 8)])).toEqual(Array(3).fill(['fill', 128]))
  expect([0.5, 1.5, 2.5, 3.1].map((y) => land.materialAt([0, y]))).toEqual(['soil', 'soil', 'ice', null])
  expect(changes[0]).not.toHaveProperty('cause')

  for (const { edit } of settled()) copy.apply(decodeEdit(encodeEdit(JSON.parse(JSON.stringify(edit)))))
  expect([copy.checksum(), Terrain.load(land.terrain.save()).checksum()]).toEqual(
    Array(2).fill(land.terrain.checksum()),
  )
})

test('by default nothing settles, and a bad time is refused', () => {
  const { land, step, ids } = playDebris()
  dropPillar(land, 0)
  step(1200)
  expect(ids()).toEqual([1])
  expect(() => settling(detaching(), -1)).toThrow(/debris.settleAfter/)
})

test.for([1, 2, 3, 4])('a pile becomes one with the ground, and what stands on it stays put (seed %d)', (seed) => {
  const random = randomFrom(seed)
  const { land, step, ids, add, news } = settling(detaching(), 8)
  for (const x of [-4, 4]) land.fill(box([x, 1], 0.5, 2))
  for (let i = 0; i < 9; i++) {
    const x = random(-2.5, 2.5)
    land.fill(box([7, 2.2], 0.2, 4.6))
    land.fill(box([7, 4], random(0.8, 2), random(0.5, 0.8), random(-0.4, 0.4)))
    land.fill(circle([7.2, 4], 0.45), { material: 'object', over: 'all' })
    land.carve(box([7, 1.7], 0.4, 3.4))
    step()
    land.debris.at(-1).body.setTranslation({ x, y: 4.2, z: 0 }, true)
    step(35)
  }
  // They only slide up and down. A free one may hang jammed in a crack, by the skin that a piece has and land has not.
  const crates = [-1.5, 0, 1.5].map((x) =>
    add([x, land.withDebris.sweep([x, 6], [x, 0], 0.3).center.y + 0.3], { size: 0.4 }),
  )
  for (const crate of crates) {
    crate.setEnabledTranslations(false, true, false, true)
    crate.lockRotations(true, true)
  }
  step(300)
  const heights = () => crates.map((crate) => crate.translation().y * 32)
  const rest = heights()
  // One that hangs by a corner on a cliff goes a long way down for the loss of that skin, so it is only kept from rising.
  const isUnder = (x, y) => land.withDebris.raycast([x, y], [0, -1], 0.35)
  const stands = crates
    .map((crate) => crate.translation())
    .map(({ x, y }) => [-0.14, 0, 0.14].some((by) => isUnder(x + by, y)))
  expect([ids().length, stands.includes(true)]).toEqual([9, true])
  for (let i = 0; i < 900; i++) {
    step()
    heights().forEach((y, n) => expect([y < rest[n] + 1, y > rest[n] - 4 || !stands[n]]).toEqual([true, true]))
  }
  expect([ids(), news.filter((item) => item.endsWith('settled')).length]).toEqual([[], 9])
  expect(land.terrain.outlines().filter((ring) => !isHole(ring))).toHaveLength(1)
})

const isHole = (ring) =>
  ring.reduce((sum, a, i) => sum + a.x * ring[(i + 1) % ring.length].y - a.y * ring[(i + 1) % ring.length].x, 0) < 0

test('pieces that are due together settle one to a step, also those that lie on each other', () => {
  const { land, step, ids } = settling()
  for (let i = 0; i < 6; i++) land.fill(box([3 * i - 8, 1.5], 2, 3))
  land.carve(box([0, 0.1], 20, 0.2))
  land.withDebris.carve(box([0, 1.5], 20, 0.1))
  step()
  const counts = Array.from({ length: 400 }, () => step() ?? ids().length)
  expect(counts.filter((count) => count > 0 && count < 12)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1])
})

test('settled land can be dug without coming loose, and falls again when it is undermined', () => {
  const { land, step, ids } = settling()
  dropPillar(land, 0, 3)
  step(240)
  for (const at of [
    [0, 1.5],
    [1.5, 0],
    [0, 3],
  ])
    expect(land.carve(circle(at, 0.4)).islands).toEqual([])
  expect(land.carve(box([0, -0.4], 4, 1)).islands).toHaveLength(1)
  step(30)
  expect(ids()).toEqual([2])
})

test('a piece stays a body while it lies on a crate, or sticks out of the map', () => {
  const { land, step, ids, add, world } = settling()
  const floor = world.createRigidBody(rapier.RigidBodyDesc.fixed().setTranslation(11, -0.5, 0))
  world.createCollider(rapier.ColliderDesc.cuboid(1, 0.5, 1), floor)
  const crate = add([0, 0.45], { size: 0.9 })
  for (const x of [-5, 5]) dropPillar(land, x, 0.8)
  step()
  land.debris[0].body.setTranslation({ x: 0, y: 2.45, z: 0 }, true)
  land.debris[1].body.setTranslation({ x: 10, y: 1.55, z: 0 }, true)
  step(400)
  expect(ids()).toEqual([1, 2])
  world.removeRigidBody(crate)
  step(400)
  expect(ids()).toEqual([2])
})

test('no snapshot catches a piece half settled, and undoing the settling frees it again', () => {
  const { land, step, ids } = settling()
  land.fill(box([0, 3.5], 1, 1), { material: 'ice' })
  dropPillar(land, 0)
  const [falling, total] = [land.terrain.snapshot(), land.terrain.area + 3072]
  const states = []
  const stop = land.subscribe(() => states.push(land.snapshot()))
  step(240)
  stop()
  expect(states).toHaveLength(2)
  for (const [state, expected] of [
    [falling, [1]],
    [states[0], []],
    [falling, [1]],
    [states[1], []],
  ]) {
    land.restore(state)
    expect([ids(), land.terrain.area + 3072 * ids().length]).toEqual([expected, expect.closeTo(total, -1)])
  }
})

test('only the host settles, and its clients then drop their own copy of the piece', async () => {
  const host = settling()
  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  hostTerrain(host.land.terrain).connect(port1)
  const client = settling(await new Promise((onLevel) => joinTerrain(port2, { onLevel })))
  const synced = () => expect.poll(() => client.land.terrain.checksum()).toBe(host.land.terrain.checksum())
  host.land.fill(box([0, 3.5], 1, 1), { material: 'ice' })
  for (const x of [0, 3]) dropPillar(host.land, x)
  await synced()
  client.step(400)
  expect(client.ids()).toEqual([1, 2])
  host.step(400)
  await synced()
  client.step()
  expect(client.news.toSorted()).toEqual(['+1', '+2', '-1 settled', '-2 settled'])
  expect(client.settled().map(({ origin }) => origin)).toEqual(Array(3).fill('remote'))
})

test('a terrain that is in two worlds gets each piece once', () => {
  const terrain = detaching()
  const games = [settling(terrain), settling(terrain)]
  dropPillar(games[0].land, 0)
  const total = terrain.area + 3072
  for (let i = 0; i < 400; i++) for (const { step } of games) step()
  expect([games.flatMap(({ ids }) => ids()), terrain.area]).toEqual([[], expect.closeTo(total, -1)])
})

test('a piece keeps its scars as it settles, in edits that survive bytes and JSON', () => {
  const { land, step, settled } = settling()
  land.fill(box([0, 2], 3, 1))
  land.fill(box([1, 2], 1, 1), { material: 'ice', over: 'land' })
  land.fill(box([0, 1], 0.2, 2.2))
  land.carve(circle([0, 2.5], 0.5))
  land.carve(box([0, 0.75], 1, 1.5))
  const copy = land.terrain.clone()
  step(400)
  const edits = settled().map(({ edit }) => edit)
  for (const edit of edits) copy.apply(decodeEdit(encodeEdit(JSON.parse(JSON.stringify(edit)))))
  expect([edits.map(({ version }) => version).sort(), copy.checksum()]).toEqual([[3, 3], land.terrain.checksum()])

  let scarred = 0
  for (const { land: rings, scars } of chunksOf(copy.model.state.land)) {
    forEachEdge(rings, (ax, ay, bx, by, edge, ring) => {
      if (scars[ring][edge] && Math.max(ay, by) < 150 * 256) scarred += Math.hypot(bx - ax, by - ay) / 256
    })
  }
  expect(scarred).toBeCloseTo(16 * Math.PI, -0.3)
  expect(() => copy.apply({ ...edits.find(({ scars }) => scars), scars: [3, 2] })).toThrow(/edit.scars/)
})

test('a piece that leans on a character stays a body, and falls when that walks away', () => {
  const { land, game, step, ids, add } = settling()
  const hero = game.character(add([1.5, 0.5], { ball: true, size: 1, type: 'kinematicPositionBased' }))
  land.fill(box([0, 1.3], 5, 0.4))
  land.fill(box([-2.3, 0.6], 0.2, 1.4))
  land.carve(box([-2.3, 0.55], 1, 1.1))
  step(600)
  expect([ids(), land.debris[0].body.rotation().z > 0.05]).toEqual([[1], true])
  hero.teleport([5, 0.5])
  step(600)
  expect([ids(), land.isSolid([2, 0.2]), land.isSolid([2, 1.2])]).toEqual([[], true, false])
})

test('a piece settles under a character that stands on it', () => {
  const { land, game, step, ids, add } = settling()
  dropPillar(land, 0)
  const hero = game.character(add([0, 5], { ball: true, size: 1, type: 'kinematicPositionBased' }))
  step(600)
  expect([ids(), hero.grounded]).toEqual([[], true])
})
