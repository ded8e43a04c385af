// hostRoom and roomChannel, on a real Colyseus server in this process.
import { Room, Server } from '@colyseus/core'
import { Client } from '@colyseus/sdk'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { hostRoom, roomChannel } from 'react-destructible-terrain/colyseus'
import { box, circle, fieldTerrain, generateMap, joinTerrain, polygon, Terrain } from 'react-destructible-terrain/core'
import { TerrainWorld } from 'react-destructible-terrain/physics'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { writeMessage } from '../../src/core/sync/messages.js'
import { terrainError } from '../support/errors.js'
import { follower } from '../support/follower.js'
import { expectSameLevel } from '../support/following.js'
import { rapier } from '../support/rapier.js'
import { eventually, freePort } from '../support/sockets.js'
import { lineTo } from './line.js'

// This process is the server, so it has the line that the manual asks of one. The manual's own room is run elsewhere.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket })

const map = generateMap({ seed: 1, width: 2048, height: 1024, style: 'caverns' })
const rooms = new Map()

class TestRoom extends Room {
  errors = []
  vetoed = []
  onCreate({ maxMessages = Infinity }) {
    this.maxMessagesPerSecond = maxMessages
    this.land = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 })).add(Terrain.fromImage(map))
    const methods = Object.keys(this)
    this.host = hostRoom(this, this.land, {
      veto: ({ power }, client) => power > 1 && this.vetoed.push(client.sessionId) > 0,
      onError: (error, client) => this.errors.push([client.sessionId, error]),
    })
    expect(Object.keys(this)).toEqual([...methods, 'host'])
    rooms.set(this.roomId, this)
  }
  onDrop(client) {
    this.allowReconnection(client, 30).catch(() => {})
  }
  onDispose() {
    this.host.close()
  }
}

/** Level ground at y = −3,000, with a pond in it every 1,000 px. */
const ponds = ({ depth }) =>
  fieldTerrain((x, y) => y + 3000 - (Math.abs((Math.abs(x) % 1000) - 500) < 100 ? depth : 0), {
    lakes: { water: (x, y) => y + 2980 },
    islands: 'detach',
  })

class EndlessRoom extends Room {
  onCreate() {
    this.game = new TerrainWorld(rapier, new rapier.World({ x: 0, y: -9.81, z: 0 }))
    this.land = this.game.add(ponds({ depth: 80 }), { fluids: {}, debris: { settleAfter: 1 } })
    this.host = hostRoom(this, this.land, { info: { depth: 80 } })
    rooms.set(this.roomId, this)
  }
  onDispose() {
    this.host.close()
  }
}

let server, port
beforeAll(async () => {
  port = await freePort()
  server = new Server({
    transport: new WebSocketTransport({ pingInterval: 0 }),
    greet: false,
    gracefullyShutdown: false,
  })
  server.define('test', TestRoom)
  server.define('endless', EndlessRoom)
  await server.listen(port, '127.0.0.1')
})
afterAll(() => server.gracefullyShutdown(false))

async function pair(options) {
  const line = await lineTo(port)
  const { url } = line
  const first = await new Client(url).create('test', options)
  const players = [first, await new Client(url).joinById(first.roomId)].map((room) => {
    room.reconnection.minUptime = 0
    const player = Object.assign(follower(roomChannel(room)), { room, line })
    room.onLeave((code) => (player.leftWith = code))
    onTestFinished(async () => (player.close(), room.connection.isOpen && (await room.leave())))
    return player
  })
  await eventually(() => players.map(({ client }) => client.status)).toEqual(['live', 'live'])
  const room = rooms.get(first.roomId)
  const inStep = (player) =>
    eventually(
      () => player.client.pending === 0 && player.client.terrain.checksum() === room.land.terrain.checksum(),
    ).toBe(true)
  return { room, players, inStep }
}

test('edits longer than Colyseus’s payload arrive, and veto gets the Colyseus client', async () => {
  const {
    room,
    players: [a, b],
    inStep,
  } = await pair()
  expect(roomChannel(a.room)).toBe(roomChannel(a.room))
  // Far apart and off the grid, its vertices take the most bytes.
  const zigzag = polygon(
    Array.from({ length: 500 }, (_, i) => [
      1000 + (i % 2 ? 500 : 420) * Math.cos(i / 79.6),
      512 + (i % 2 ? 500 : 420) * Math.sin(i / 79.6),
    ]),
  )
  a.client.terrain.carve(zigzag)
  a.client.terrain.carve(circle([0, 0], 400), { power: 2 })
  for (const player of [a, b]) await inStep(player)
  expect([a.refused, room.vetoed, a.leftWith]).toEqual([['veto'], [a.room.sessionId], undefined])
  expect(room.land.terrain.area).toBeLessThan(0.9 * room.land.terrain.initialArea)
})

test('a dropped client sends nothing, rejoins by itself, and keeps under the room’s message limit', async () => {
  const {
    room,
    players: [a, b],
    inStep,
  } = await pair({ maxMessages: 200 })
  a.line.cut(a.room.sessionId)
  await eventually(() => a.client.status).toBe('offline')
  let made = 0
  room.land.subscribe(() => made++)
  for (let i = 0; i < 250; i++) a.client.terrain.fill(circle([20 + 8 * i, 500], 3), { material: 'ice', over: 'all' })
  expect(a.room.reconnection.enqueuedMessages).toEqual([])
  for (const player of [a, b]) await inStep(player)
  expect([made, a.errors, a.leftWith, a.firstChecksums.length]).toEqual([250, [], undefined, 1])
})

test.for([
  ['sends rubbish', /cannot be read/, ({ room }) => room.sendBytes('terrain', Uint8Array.of(1, 2, 3, 4, 5, 6, 7))],
  [
    'floods',
    /kept sending/,
    ({ room }) =>
      Array.from({ length: 50 }, () =>
        room.sendBytes('terrain', writeMessage({ type: 'repair', probe: new Uint8Array() })),
      ),
  ],
  [
    'stops reading',
    /stopped reading/,
    async ({ room, line }, { land, errors }) => {
      const resume = line.stall(room.sessionId, 'down')
      while (errors.length === 0) {
        land.terrain.fill(circle([900, 500], 3), { material: 'ice', over: 'all' })
        land.reset()
        await new Promise((resolve) => setImmediate(() => setImmediate(resolve)))
      }
      resume()
    },
  ],
])('a client that %s is dropped, and the room goes on', async ([, cause, misbehave]) => {
  const {
    room,
    players: [a, b],
    inStep,
  } = await pair()
  await misbehave(a, room)
  await eventually(() => a.leftWith).toBe(4002)
  expect(room.errors).toEqual([[a.room.sessionId, expect.objectContaining({ message: expect.stringMatching(cause) })]])
  b.client.terrain.fill(circle([300, 300], 40), { material: 'ice', over: 'all' })
  await inStep(b)
  expect([room.clients.length, room.land.terrain.materialAt([300, 300])]).toEqual([1, 'ice'])
})

test('a room is refused as a channel, with what to pass', async () => {
  const {
    players: [a],
  } = await pair()
  expect(() => joinTerrain(a.room)).toThrow(terrainError('invalid-argument', /roomChannel/))
})

test('a client stays in the room when the game’s callback throws, and with no onError that is logged', async () => {
  const {
    room,
    players: [a],
    inStep,
  } = await pair()
  const cause = new Error('A typo')
  const report = expect.objectContaining({ code: 'invalid-argument', cause })
  const slip = () => {
    throw cause
  }
  room.land.subscribe(slip)
  a.client.terrain.fill(circle([300, 300], 40), { material: 'ice', over: 'all' })
  await inStep(a)
  expect(room.errors).toEqual([[a.room.sessionId, report]])

  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  room.host.close()
  room.host = hostRoom(room, room.land, { veto: slip })
  await eventually(() => a.firstChecksums.length, 20_000).toBe(2)
  a.client.terrain.carve(circle([300, 300], 40))
  await inStep(a)
  expect([log.mock.calls, a.refused, room.clients.length]).toEqual([[[report]], ['veto'], 2])
})

test('a room has one host at a time, and the next takes over the clients that are there', async () => {
  const { room, players, inStep } = await pair()
  const next = Terrain.fromImage(generateMap({ seed: 2, width: 512, height: 256 }))
  const refusal = terrainError('invalid-argument', /already has a host.*setLevel.*close/)
  expect(() => hostRoom(room, next)).toThrow(refusal)
  const first = room.host
  first.close()
  expect(() => hostRoom(room, 'no level')).toThrow(terrainError('invalid-argument', /terrain must be/))
  room.host = hostRoom(room, next)
  room.land = { terrain: next }
  first.close()
  expect(() => hostRoom(room, next)).toThrow(refusal)
  for (const player of players) await inStep(player)
  players[0].client.terrain.fill(circle([50, 50], 9), { material: 'ice', over: 'all' })
  for (const player of players) await inStep(player)
  expect([next.materialAt([50, 50]), ...players.map(({ firstChecksums }) => firstChecksums.length)]).toEqual([
    'ice',
    2,
    2,
  ])
})

test('on an endless map, two clients far apart and a late joiner agree with the room on land, debris and lakes', async () => {
  const client = new Client(`ws://127.0.0.1:${port}`)
  const first = await client.create('endless')
  const { game, land } = rooms.get(first.roomId)
  const players = []
  async function join(room) {
    const player = follower(roomChannel(room), { onDiscover: () => player.errors.push('It discovered.') }, ponds)
    onTestFinished(async () => (player.close(), await room.leave()))
    players.push(player)
    await eventually(() => player.client.status).toBe('live')
  }
  async function runFor(steps) {
    for (let i = 0; i < steps; i++) {
      game.step()
      for (const player of players) player.game.step()
      await new Promise(setImmediate)
    }
  }
  await join(first)
  await join(await client.joinById(first.roomId))
  ;[-50_000, 30_000].forEach((x, i) => {
    const { terrain } = players[i].client
    terrain.fill(box([x, -3040], 30, 100))
    terrain.carve(box([x, -3020], 60, 20))
    terrain.carve(box([x + 640, -2950], 120, 20))
  })
  await eventually(() => players.map(({ client }) => client.pending)).toEqual([0, 0])
  await runFor(30)
  expect([land.debris.length, land.fluids.model.asleep]).toEqual([2, false])
  await join(await client.joinById(first.roomId))
  for (let round = 0; round < 60 && (land.debris.length > 0 || !land.fluids.model.asleep); round++) await runFor(60)
  await runFor(30)
  await vi.waitFor(() => players.forEach((player) => (player.catchUp(), expectSameLevel(player.land, land))), 30_000)
  expect([land.debris, players.flatMap(({ errors }) => errors)]).toEqual([[], []])
  expect(players.map((player) => player.land.fluids.model.at([30_690, -2950]))).toEqual(['water', 'water', 'water'])
})
