import { once } from 'node:events'
import {
  box,
  circle,
  encodeEdit,
  generateMap,
  hostTerrain,
  joinTerrain,
  polygon,
  Terrain,
} from 'react-destructible-terrain/core'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { writeMessage } from '../../src/core/sync/messages.js'
import { terrainError } from '../support/errors.js'
import { comb } from '../support/intricate.js'
import { MATERIALS, mixedEdit, randomFrom, rectangle } from '../support/scenes.js'
import { wire } from '../support/wire.js'

const ground = () =>
  Terrain.fromPolygons([rectangle(0, 100, 600, 300)], {
    width: 600,
    height: 300,
    materials: MATERIALS,
    islands: 'detach',
  })
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 5 })

function room(count, options) {
  const host = hostTerrain(ground(), options)
  const players = Array.from({ length: count }, () => {
    const [hostEnd, end] = wire()
    host.connect(hostEnd)
    const player = { hostEnd, end, heard: [], levels: [], errors: [] }
    player.client = joinTerrain(end, {
      onLevel(terrain, info) {
        player.levels.push(info)
        terrain.subscribe((change) => player.heard.push(change))
      },
      onError: (error) => player.errors.push(error),
    })
    return player
  })
  const settle = () => {
    const ends = players.flatMap(({ hostEnd, end }) => [hostEnd, end])
    while (ends.some(({ inbox }) => inbox.length > 0)) ends.forEach((end) => end.deliver())
  }
  settle()
  const inStep = () =>
    players.every(({ client }) => client.terrain.checksum() === host.terrain.checksum() && client.pending === 0)
  return { host, players, settle, inStep }
}

const story = ({ heard }) => heard.map(({ kind, origin }) => `${origin} ${kind}`)

test('a client sees its own edit at once and only once; the others see it as remote', () => {
  const {
    players: [a, b],
    settle,
    inStep,
  } = room(2)
  a.client.terrain.carve(circle([100, 100], 30))
  expect([a.client.terrain.isSolid([100, 110]), a.client.pending]).toEqual([false, 1])
  settle()
  expect([story(a), story(b), inStep()]).toEqual([['local carve'], ['remote carve'], true])
})

test('edits that cross in flight drop an island once on each side', () => {
  const { host, players, settle, inStep } = room(2)
  host.terrain.fill(box([300, 60], 20, 100))
  settle()
  players[0].client.terrain.carve(circle([300, 80], 15))
  players[1].client.terrain.carve(circle([300, 85], 15))
  settle()
  expect(players.map(({ heard }) => heard.flatMap(({ islands }) => islands).length)).toEqual([1, 1])
  expect(inStep()).toBe(true)
})

test('a vetoed edit is taken back, and the edits after it stay', () => {
  const {
    host,
    players: [a],
    settle,
    inStep,
  } = room(1, { veto: ({ power }) => power > 1 })
  a.client.terrain.carve(circle([100, 150], 30), { power: 9 })
  a.client.terrain.carve(circle([400, 150], 30))
  settle()
  expect(story(a)).toEqual(['local carve', 'local carve', 'correction restore'])
  expect([host.terrain.isSolid([100, 150]), host.terrain.isSolid([400, 150]), inStep()]).toEqual([true, false, true])
})

test("the host's reset and change of level reach clients; a client's own reset is undone", () => {
  const {
    host,
    players: [a],
    settle,
    inStep,
  } = room(1, { info: { art: 'one.png' } })
  host.terrain.carve(circle([100, 150], 30))
  settle()
  a.client.terrain.reset()
  expect(inStep()).toBe(true)
  host.terrain.reset()
  settle()
  expect(story(a)).toEqual(['remote carve', 'local reset', 'correction restore', 'remote restore'])

  a.client.terrain.carve(circle([50, 50], 90))
  host.setLevel(Terrain.fromPolygons([rectangle(0, 0, 90, 90)], { width: 90, height: 90 }), 'two')
  settle()
  expect([a.levels, a.client.terrain.area, inStep()]).toEqual([[{ art: 'one.png' }, 'two'], 8100, true])
})

test('a client that missed an edit is repaired', () => {
  const {
    host,
    players: [a],
    settle,
    inStep,
  } = room(1)
  host.terrain.carve(circle([100, 150], 30))
  a.end.inbox.length = 0
  host.terrain.carve(circle([200, 150], 30))
  a.client.terrain.carve(circle([300, 150], 30))
  settle()
  expect([inStep(), story(a).at(-1), host.terrain.isSolid([300, 150])]).toEqual([true, 'correction restore', false])
})

test('after a reconnect each edit has been made exactly once', () => {
  const {
    host,
    players: [a],
    settle,
    inStep,
  } = room(1)
  const made = []
  host.terrain.subscribe(({ kind }) => made.push(kind))
  a.client.terrain.carve(circle([100, 150], 30))
  a.client.terrain.fill(circle([100, 150], 20))
  a.hostEnd.deliver()
  a.client.terrain.carve(circle([300, 150], 30))
  ;[a.hostEnd, a.end] = wire()
  host.connect(a.hostEnd)
  a.client.reconnect(a.end)
  settle()
  expect([made, a.levels.length, inStep()]).toEqual([['carve', 'fill', 'carve'], 1, true])
})

test.for([1, 2, 3, 4, 5, 6])(
  'any interleaving converges without a repair, chain reactions included (seed %i)',
  (seed) => {
    const { host, players, settle, inStep } = room(3, {
      veto: ({ bounds }) => bounds.minX < 30,
      limits: { editsPerSecond: 1e6 },
    })
    host.terrain.subscribe(
      ({ kind, bounds }) => kind === 'fill' && host.terrain.carve(circle([bounds.minX, bounds.minY], 9)),
    )
    const random = randomFrom(seed)
    const sizes = []
    for (let i = 0; i < 300; i++) {
      const { client, hostEnd, end } = players[Math.floor(random(0, 3))]
      if (random() < 0.4) mixedEdit(random() < 0.2 ? host.terrain : client.terrain, random)
      sizes.push(...end.inbox.map(({ length }) => length))
      ;(random() < 0.5 ? hostEnd : end).deliver(random(1, 5))
    }
    settle()
    expect(inStep()).toBe(true)
    expect(Math.max(...sizes)).toBeLessThan(200)
  },
)

test('peers of another geometry version get a clear error on both sides', () => {
  const errors = []
  const {
    host,
    players: [a],
  } = room(1, { onError: (error) => errors.push(error) })
  const [hostEnd, end] = wire()
  host.connect(hostEnd)
  end.send(writeMessage({ type: 'hello', protocol: 1, geometry: 1, client: 'earlier' }))
  hostEnd.deliver()
  a.hostEnd.send(writeMessage({ type: 'versions', protocol: 1, geometry: 1 }))
  a.end.deliver()
  expect([...errors, ...a.errors]).toEqual([
    terrainError('geometry-mismatch', /client has geometry version 1/),
    terrainError('geometry-mismatch', /host has geometry version 1/),
  ])
})

test('enormous and intricate edits are refused, and malformed ones get their sender dismissed', () => {
  const errors = []
  const {
    host,
    players: [a, b, c],
    settle,
  } = room(3, { onError: (error) => errors.push(error.code) })
  a.client.terrain.carve(circle([0, 0], 5000))
  a.client.terrain.carve(
    polygon(Array.from({ length: 600 }, (_, i) => [200 + 50 * Math.cos(i / 96), 200 + 50 * Math.sin(i / 96)])),
  )
  b.end.send(Uint8Array.of(1, 2, 3, 4, 5, 6))
  c.end.send(new Uint8Array(2 ** 20))
  settle()
  expect([host.terrain.area, a.client.terrain.area, a.errors]).toEqual([120_000, 120_000, []])
  expect(errors).toEqual(['corrupt-data', 'limit-exceeded'])
  expect(b.errors).toEqual([terrainError('corrupt-data', /dismissed/)])
})

test.for(['edits', 'repairs'])('a flood of %s ends in dismissal, and others play on', (kind) => {
  let judged = 0
  const {
    host,
    players: [a, b],
    settle,
  } = room(2, { veto: () => void judged++, limits: { editsPerSecond: 5 } })
  for (let i = 0; i < 5000; i++) {
    if (kind === 'repairs') a.end.send(writeMessage({ type: 'repair', probe: new Uint8Array() }))
    else if (i === 0) a.client.terrain.carve(circle([9, 150], 5))
    else
      a.end.send(
        writeMessage({
          type: 'propose',
          level: levelOf(a),
          sequence: i + 1,
          edit: encodeEdit(ground().carve(circle([i % 600, 150], 5)).edit),
        }),
      )
  }
  b.client.terrain.carve(circle([300, 250], 20))
  settle()
  expect(judged).toBeLessThan(100)
  expect(a.errors).toEqual([terrainError('limit-exceeded', /kept sending/)])
  expect([host.terrain.isSolid([300, 250]), b.client.terrain.checksum()]).toEqual([false, host.terrain.checksum()])
})

function levelOf({ hostEnd }) {
  const [first] = hostEnd.inbox
  return new TextDecoder().decode(first.subarray(2, 2 + first[1]))
}

test('8 clients over real WebSockets, with delays, a late joiner and dropped connections, end on one checksum', async () => {
  const host = hostTerrain(ground())
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  onTestFinished(() => {
    server.clients.forEach((socket) => socket.terminate())
    server.close()
  })
  server.on('connection', (socket) => host.connect(socket))
  const random = randomFrom(8)
  const dial = () => new WebSocket(`ws://127.0.0.1:${server.address().port}`).on('error', () => {})
  const join = () => {
    const socket = dial()
    return { socket, client: joinTerrain(socket) }
  }
  const players = Array.from({ length: 7 }, join)
  await eventually(() => players.every(({ client }) => client.terrain)).toBe(true)

  let fromClients = 0
  host.terrain.subscribe(() => fromClients++)
  for (let round = 0; round < 60; round++) {
    if (round === 30) players.push(join())
    for (const player of players) {
      if (player.client.terrain) mixedEdit(player.client.terrain, random, 20)
      // A paused socket holds back what the host sends, for a few rounds.
      if (player.socket.readyState === WebSocket.OPEN) player.socket[random() < 0.6 ? 'pause' : 'resume']()
      if (random() > 0.04) continue
      player.socket.terminate()
      player.client.reconnect((player.socket = dial()))
    }
    await new Promise(setImmediate)
  }
  for (const { socket } of players) socket.resume()
  await eventually(() =>
    players.map(({ client }) => client.pending === 0 && client.terrain?.checksum() === host.terrain.checksum()),
  ).toEqual(new Array(8).fill(true))
  expect(fromClients).toBeGreaterThan(150)
})

test.for([
  ['in one chunk', [130, 130], 124, 64],
  ['over many chunks', [100, 102], 196, 48],
])('a host refuses crossed combs %s for the work they would be, and the client plays on', ([, corner, size, teeth]) => {
  const errors = []
  const { host, players, settle, inStep } = room(1, { onError: (error) => errors.push(error) })
  host.terrain.carve(comb(corner, size, false, teeth))
  settle()
  const checksum = host.terrain.checksum()
  expect(players[0].client.terrain.carve(comb(corner, size, true, teeth)).area).toBeGreaterThan(0)
  settle()
  expect([host.terrain.checksum(), inStep(), errors]).toEqual([checksum, true, []])
})

test("edits that pass a chunk's limit only together dismiss nobody", () => {
  const { host, players, settle, inStep } = room(2, { limits: { maxEditSize: 1e4 } })
  players.forEach(({ client }, i) => client.terrain.carve(comb([130, 130], 124, i === 1)))
  settle()
  expect([inStep(), players.flatMap(({ errors }) => errors), host.terrain.area < host.terrain.initialArea]).toEqual([
    true,
    [],
    true,
  ])
})

test('a host accepts the largest plain edits that its limits allow', () => {
  const level = Terrain.fromImage(generateMap({ seed: 1, width: 1300, height: 1300, style: 'caverns' }), {
    islands: 'detach',
  })
  for (const edit of ['carve', 'fill']) {
    const { host, players, settle } = room(1)
    host.setLevel(level.clone())
    settle()
    players[0].client.terrain[edit](box([630, 630], 1024, 1024), { material: 'ice', over: 'all' })
    settle()
    expect(host.terrain.materialAt([630, 630])).toBe(edit === 'fill' ? 'ice' : null)
    expect(host.terrain.area).not.toBe(level.area)
  }
})
