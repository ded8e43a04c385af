import { box, circle, fieldTerrain, hostTerrain, joinTerrain } from 'react-destructible-terrain/core'
import { expect, test } from 'vitest'
import { terrainError } from '../support/errors.js'
import { anyShape, randomFrom } from '../support/scenes.js'
import { wire } from '../support/wire.js'
import { forgetful, mine, movedShape, plains } from '../support/worlds.js'

function room(terrain, options) {
  const host = hostTerrain(terrain, options)
  const ends = []
  const settle = () => {
    while (ends.some(({ inbox }) => inbox.length > 0)) ends.forEach((end) => end.deliver())
  }
  function join(makeTerrain) {
    const [hostEnd, end] = wire()
    const [errors, refusals] = [[], []]
    ends.push(hostEnd, end)
    host.connect(hostEnd)
    const client = joinTerrain(end, {
      makeTerrain,
      onError: (error) => errors.push(error),
      onRefused: (_, why) => refusals.push(why),
    })
    settle()
    return { client, errors, refusals }
  }
  return { host, join, settle }
}

test('two clients far apart and a late joiner agree with the host', () => {
  const make = ({ seed }) => forgetful(mine({ seed, islands: 'detach' }), 20)
  const { host, join, settle } = room(make({ seed: 2 }), { info: { seed: 2 }, limits: { editsPerSecond: 1e5 } })
  const players = [join(make), join(make)]
  const random = randomFrom(1)
  for (let i = 0; i < 60; i++) {
    const shape = movedShape(anyShape(random, { width: 500, height: 500 }), [i % 2 ? 4e6 : -4e6, 250])
    players[i % 2].client.terrain[i % 5 ? 'carve' : 'fill'](shape)
    if (i % 7 === 0) settle()
  }
  settle()
  players.push(join(make))
  expect(players.map(({ client, errors }) => [client.terrain.checksum(), client.pending, errors])).toEqual(
    Array(3).fill([host.terrain.checksum(), 0, []]),
  )
  expect(host.terrain.checksum()).not.toBe(make({ seed: 2 }).checksum())

  host.terrain.reset()
  host.setLevel(make({ seed: 3 }), { seed: 3 })
  settle()
  expect(players[0].client.terrain.checksum()).toBe(make({ seed: 3 }).checksum())
})

test.for([
  ['none', undefined, /Pass makeTerrain/],
  ['another seed', () => mine({ seed: 1 }), /other land/],
  ['other veins', () => mine({ veins: {} }), /other land/],
  ['other lakes', () => mine({ lakes: { water: (x, y) => y } }), /other land/],
  ['another size', () => mine({ height: 1000 }), /Infinity×1000/],
  ['no terrain', () => null, /a Terrain/],
  ['an error', () => JSON.parse('{'), /JSON/],
])('a client whose makeTerrain gives %s fails with geometry-mismatch', ([, make, message]) => {
  const { client, errors } = room(mine()).join(make)
  expect([client.status, client.terrain, errors]).toEqual([
    'failed',
    null,
    [terrainError('geometry-mismatch', message)],
  ])
})

test('land that differs only far away is found at the first edit there', () => {
  const { host, join, settle } = room(fieldTerrain((x, y) => y))
  const { client, errors } = join(() => fieldTerrain((x, y) => y - (x > 1e6 ? 10 : 0)))
  host.terrain.carve(circle([0, 0], 30))
  settle()
  expect(client.status).toBe('live')
  host.terrain.carve(circle([2e6, 0], 30))
  settle()
  expect([client.status, errors]).toEqual(['failed', [terrainError('geometry-mismatch', /other land/)]])
})

test('a client can make a host keep only so much land, until a reset', () => {
  const { host, join, settle } = room(plains(), { limits: { maxEditedArea: 10 * 128 * 128 } })
  const [greedy, other] = [join(() => plains()), join(() => plains())]
  const dig = ({ client }, column, y = 1088) => (client.terrain.carve(circle([128 * column + 64, y], 10)), settle())
  for (let column = 0; column < 12; column++) dig(greedy, column)
  dig(greedy, 3, 1050)
  dig(other, 20)
  expect([greedy.refusals, other.refusals]).toEqual([['limit', 'limit'], []])
  expect([9, 10, 20].map((column) => host.terrain.isSolid([128 * column + 64, 1088]))).toEqual([false, true, false])
  host.terrain.reset()
  dig(greedy, 11)
  expect([greedy.refusals.length, greedy.client.terrain.checksum()]).toEqual([2, host.terrain.checksum()])
})

test('land that a client makes a host generate counts against its rate, even where its edits change nothing', () => {
  const answered = (spacing) => {
    const { join, settle } = room(
      fieldTerrain((x, y) => y + 1e5),
      { limits: { editsPerSecond: 50 } },
    )
    const { client } = join(() => fieldTerrain((x, y) => y + 1e5))
    for (let i = 0; i < 40; i++) client.terrain.carve(box([spacing * i, 0], 2, 500 + i))
    settle()
    client.close()
    return 40 - client.pending
  }
  expect(answered(10_000)).toBeLessThan(0.7 * answered(0))
})
