import { box, circle, generateMap, Terrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addCharacter } from '../support/characters.js'
import { terrainError } from '../support/errors.js'
import { block, KINDS } from '../support/fluidScenes.js'
import { expectSameLevel, piecesOf } from '../support/following.js'
import { hosted } from '../support/hosted.js'
import { play } from '../support/play.js'
import { randomFrom, rectangle } from '../support/scenes.js'
import { wire } from '../support/wire.js'
import { longSeeds } from '../support/seeds.js'

/** 20 by 10 units, with ground below y = −3 and a slab at y = 3 on a post at x = 0. */
function gallows() {
  const terrain = Terrain.fromPolygons([rectangle(0, 256, 640, 320)], {
    width: 640,
    height: 320,
    islands: 'detach',
    materials: { sand: {} },
  })
  terrain.fill(block(316, 60, 324, 260))
  terrain.fill(block(260, 50, 380, 78))
  return terrain.clone()
}
const POST = box([0, -0.3], 1, 5.3)

const match = (terrain = gallows(), options = {}, hostOptions = {}) =>
  hosted(terrain, { fluids: { kinds: KINDS, cellSize: 5 }, ...options }, hostOptions)

test('debris is kinematic, falls smoothly a little behind the host’s, and rests where that does', async () => {
  const { server, join, step, rest } = match()
  const player = await join({ width: 40, position: [7, 3], angle: 0.5 })
  server.land.carve(POST)
  const heights = []
  for (let i = 0; i < 55; i++) {
    await step()
    heights.push([server, player].map(({ land }) => piecesOf(land)[0].points[1]))
  }
  const moves = heights.slice(12).map(([, y], i) => y - heights[11 + i][1])
  expect(Math.min(...moves)).toBeGreaterThan(0)
  expect(Math.max(...moves.slice(1).map((move, i) => Math.abs(move - moves[i])))).toBeLessThan(0.5)
  expect(heights.at(-1)[1]).toBeGreaterThan(heights.at(-10)[0])
  await rest()
  const [[ours], [theirs]] = [piecesOf(player.land), piecesOf(server.land)]
  expect(Math.hypot(ours.points[0] - theirs.points[0], ours.points[1] - theirs.points[1])).toBeLessThan(0.1)
  expect([player.land.debris[0].body.isKinematic(), player.events]).toEqual([true, ['1 came']])
})

test('what sleeps sends nothing, and a late joiner gets it as it is', async () => {
  const { server, join, step, rest, types } = match()
  await join()
  server.land.carve(POST)
  server.land.fluids.pour(circle([5, 0], 2), 'oil')
  await rest()
  types.length = 0
  await step(300)
  expect(types).toEqual([])
  const late = await join()
  expectSameLevel(late.land, server.land)
  expect([late.land.fluids.at([5, -2.9]), late.land.debris.length]).toEqual(['oil', 1])
})

test.for(longSeeds(1, 2, 3, 4))(
  'blasts, sand, settling, undoing, proposals and reconnecting end on one level, seed %i',
  async (seed) => {
    const terrain = Terrain.fromImage(generateMap({ seed, width: 640, height: 320, style: 'caverns' }), {
      islands: 'detach',
      materials: { sand: {} },
    })
    const { server, host, join, step, rest, types } = match(terrain, {
      debris: { settleAfter: seed % 2 ? 1 : undefined, max: 12 },
    })
    const [random, { land }] = [randomFrom(seed), server]
    const players = [await join()]
    let [snapshot, jumps] = [land.snapshot(), 0]
    for (let round = 0; round < 70; round++) {
      const [choice, at] = [random(), [random(-9, 9), random(-4, 4)]]
      const player = players[round % players.length]
      if (round === 30) players.push(await join())
      if (choice < 0.25) land.explode(at, { radius: random(0.3, 1.2) })
      else if (choice < 0.45)
        for (const side of [0, 1, 2, 3])
          land.withDebris.carve(
            box([at[0] + [0.8, 0, -0.8, 0][side], at[1] + [0, 0.8, 0, -0.8][side]], 0.2, 1.8, (side * Math.PI) / 2),
          )
      else if (choice < 0.65) land.fluids.pour(circle(at, 1), ['water', 'lava', 'sand'][round % 3])
      else if (choice < 0.7) land.fluids.drain(circle(at, 2))
      else if (choice < 0.85) player.land.explode(at)
      else if (choice < 0.9) snapshot = land.snapshot()
      else if (choice < 0.94) jumps += Boolean(land.restore(snapshot))
      else {
        ;[player.hostEnd, player.end] = wire()
        host.connect(player.hostEnd)
        player.client.reconnect(player.end)
        jumps++
      }
      await step(random(1, 20))
    }
    await rest()
    for (const player of players) expectSameLevel(player.land, land)
    expect(players[0].events.length).toBeGreaterThan(2)
    // No repair was needed.
    expect(types.filter((type) => type === 'state').length).toBeLessThanOrEqual(2 + 2 * jumps)
  },
)

test('fluids are replayed tick for tick, and are mended if they stray', async () => {
  const { server, join, step, rest } = match()
  const player = await join()
  let wholes = 0
  player.land.fluids.model.model.log.subscribe((entry) => entry || wholes++)
  const seen = new Set([server.land.fluids.model.checksum()])
  server.land.fluids.model.model.changes.subscribe(() => seen.add(server.land.fluids.model.checksum()))
  server.land.fluids.pour(circle([5, 1], 2))
  server.land.fluids.pour(circle([-5, 1], 1), 'sand')
  for (let i = 0; i < 300; i++) {
    if (i === 100) server.land.explode([5, -3])
    await step()
    expect(seen).toContain(player.land.fluids.model.checksum())
  }
  expect([wholes, player.land.materialAt([-5, -2.8])]).toEqual([0, 'sand'])
  const { contents } = player.land.fluids.model.model
  contents.put(contents.pools()[0], 0, 5000)
  server.land.fluids.pour(circle([5, 1], 0.5))
  await rest()
  expectSameLevel(player.land, server.land)
  expect(wholes).toBe(1)
})

test('the host’s blast pushes bodies and characters here as it does there, and calls no onHit here', async () => {
  const { server, join, step } = match()
  const player = await join()
  const sides = [server, player].map((side) => ({
    crate: side.add([4, -2.7]),
    hero: addCharacter(side.game, [6, -2.4]),
  }))
  await step(30)
  const hits = []
  server.land.explode([5, -3], { radius: 0.3, reach: 3, onHit: (hit) => hits.push(hit) })
  await step(10)
  expect(sides[1].crate.translation().x).toBeLessThan(3.7)
  expect(sides[1].crate.translation().x).toBeCloseTo(sides[0].crate.translation().x, 1)
  expect(sides[1].hero.at.x).toBeGreaterThan(6.3)
  expect(hits.length).toBe(2)
})

test('a follower that was not stepped, as in a hidden tab, skips the blasts that it missed but the newest', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const { server, join, step, deliver } = match()
  const player = await join()
  const [missed, hit] = [player.add([4, -2.7]), player.add([-4, -2.7])]
  await step(30)
  for (const x of [5, 5, 5, -5]) {
    vi.advanceTimersByTime(2000)
    server.land.explode([x, -3], { radius: 0.3, reach: 3 })
    await deliver()
  }
  await step(10)
  expect([missed.translation().x, hit.translation().x > -3.7]).toEqual([expect.closeTo(4, 2), true])
  expect(player.land.terrain.checksum()).toBe(server.land.terrain.checksum())
})

test('an onError that throws while a report goes out is logged, and the others get that report', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const slip = () => {
    throw new Error('A typo')
  }
  const { server, join, deliver } = match(gallows(), {}, { onError: slip })
  const [broken, player] = [await join(), await join()]
  server.land.carve(POST)
  broken.hostEnd.send = slip
  await deliver()
  player.step()
  expect(log.mock.calls).toEqual([[terrainError('load-failed')], [terrainError('invalid-argument', /onError threw/)]])
  expect(player.events).toEqual(['1 came'])
})

test('land that a follower cuts loose stays in view until the host answers, and is back if it refuses', async () => {
  let isRefusing = true
  const { server, join, step } = match(gallows(), {}, { veto: () => isRefusing })
  const player = await join()
  for (const count of [0, 1]) {
    player.land.carve(POST)
    player.step(5)
    expect([player.land.isSolid([1, 3]), player.land.withDebris.isSolid([1, 3]), player.land.debris]).toEqual([
      false,
      true,
      [],
    ])
    await step(2)
    expect([player.land.isSolid([1, 3]), player.world.bodies.len()]).toEqual([isRefusing, 1 + count])
    isRefusing = false
  }
  server.land.debris[0].remove()
  await step(2)
  expect(player.events).toEqual(['1 came', '1 removed'])
})

test('only the host may pour, drain, restore, remove or carve a piece; after close, the level is the follower’s own', async () => {
  const { server, join, rest } = match()
  const { land, client, step } = await join()
  server.land.carve(POST)
  server.land.fluids.pour(circle([5, 0], 1))
  await rest()
  const calls = [
    () => land.fluids.pour(circle([0, 4], 1)),
    () => land.fluids.drain(circle([9, 0], 1)),
    () => land.restore(land.snapshot()),
    () => land.debris[0].remove(),
  ]
  for (const call of calls) expect(call).toThrow(terrainError('invalid-argument', /only the host/))
  expect(land.withDebris.carve(circle([1, -2.4], 0.3)).debris).toBeUndefined()
  client.close()
  step()
  expect([land.debris[0].body.isDynamic(), land.fluids.amount()]).toEqual([true, server.land.fluids.amount()])
  for (const call of calls) call()
})

test('setLevel moves followers to another handle, and removing the old one then sends nothing', async () => {
  const { server, host, join, deliver, types } = match()
  const { client } = await join()
  server.land.carve(POST)
  await deliver()
  const first = client.terrain
  const next = server.game.add(gallows(), { fluids: {} })
  next.carve(POST)
  next.fluids.pour(circle([5, 0], 1))
  host.setLevel(next, 'two')
  await deliver()
  const follower = play(client.terrain, { fluids: {} })
  await deliver()
  types.length = 0
  server.land.remove()
  await deliver()
  for (const each of [next, follower.land]) each.flush()
  expectSameLevel(follower.land, next)
  expect([client.terrain === first, types]).toEqual([false, []])
})
