// What real sockets do to a host and its clients.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { WebSocket as PartySocket } from 'partysocket'
import { box, circle, generateMap, hostTerrain, joinTerrain, Terrain } from 'react-destructible-terrain/core'
import { Server as IoServer } from 'socket.io'
import { io } from 'socket.io-client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { terrainError } from '../support/errors.js'
import { comb } from '../support/intricate.js'
import { rectangle } from '../support/scenes.js'
import { eventually, socketServer } from '../support/sockets.js'

const ground = () => Terrain.fromPolygons([rectangle(0, 0, 1024, 512)], { width: 1024, height: 512 })
const hills = () => Terrain.fromImage(generateMap({ seed: 1, width: 1024, height: 512 }))
const hole = (i) => circle([10 + 16 * (i % 60), 10 + 16 * Math.floor(i / 60)], 5)

function join(channel) {
  const heard = { statuses: [], errors: [], refused: [] }
  const client = joinTerrain(channel, {
    onStatus: (status) => heard.statuses.push(status),
    onError: (error) => heard.errors.push(error),
    onRefused: (edit, reason) => heard.refused.push([edit.kind, reason]),
  })
  onTestFinished(() => client.close())
  return Object.assign(heard, { client, live: () => eventually(() => client.status).toBe('live') })
}

/** A socket behind a `send` that refuses what is longer than `most`, as a data channel does. */
const narrow = (socket, most, more) => ({
  send(bytes) {
    if (bytes.length > most) throw new Error('Message too large')
    socket.send(bytes)
  },
  subscribe: (listener) => (socket.on('message', listener), () => socket.off('message', listener)),
  ...more,
})

test.for([600, 1800])(
  '%i blasts that were made offline all arrive, at the rate that the host allows',
  async (count) => {
    const host = hostTerrain(ground())
    const { dial, dropAll } = await socketServer((socket) => host.connect(socket))
    const { client, live, statuses, errors, refused } = join(dial())
    await live()
    dropAll()
    await eventually(() => client.status).toBe('offline')
    for (let i = 0; i < count; i++) client.terrain.carve(hole(i))
    const checksum = client.terrain.checksum()
    client.reconnect(dial())
    await eventually(() => client.pending, 100_000).toBe(0)
    expect([host.terrain.checksum(), client.terrain.checksum(), errors, refused]).toEqual([checksum, checksum, [], []])
    expect(statuses).toEqual(['live', 'offline', 'connecting', 'live'])
  },
)

test('refusals are reported with their reason, once, also those that were missed while offline', async () => {
  let dropOnVeto = false
  const host = hostTerrain(ground(), { veto: ({ kind }) => kind === 'fill' && (dropOnVeto && dropAll(), true) })
  const { dial, dropAll } = await socketServer((socket) => host.connect(socket))
  const { client, live, refused } = join(dial())
  await live()
  client.terrain.carve(circle([0, 0], 5000))
  client.terrain.fill(circle([50, 50], 9))
  await eventually(() => client.pending).toBe(0)
  host.terrain.carve(hole(1))
  client.terrain.carve(hole(1))
  await eventually(() => client.pending).toBe(0)
  dropOnVeto = true
  client.terrain.fill(hole(1))
  await eventually(() => client.status).toBe('offline')
  client.reconnect(dial())
  await live()
  expect(refused).toEqual([
    ['carve', 'limit'],
    ['fill', 'veto'],
    ['fill', 'veto'],
  ])
  expect([client.pending, client.terrain.checksum()]).toEqual([0, host.terrain.checksum()])
})

test('a client joins a host that starts to listen only after its hello', async () => {
  const host = hostTerrain(ground())
  const { dial } = await socketServer((socket) =>
    socket.once('message', () => setImmediate(() => host.connect(socket))),
  )
  const { live, errors } = join(dial())
  await live()
  expect(errors).toEqual([])
})

test('silence is reported, and a host that then gets all those hellos at once still serves the client', async () => {
  const early = []
  let far
  const { dial } = await socketServer((socket) => (far = socket.on('message', (bytes) => early.push(bytes))))
  const socket = dial()
  await once(socket, 'open')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { client, errors, live } = join(socket)
  vi.advanceTimersByTime(30_000)
  vi.useRealTimers()
  expect([client.status, errors]).toEqual([
    'failed',
    [terrainError('load-failed', /No host has answered.*host\.connect/)],
  ])
  await eventually(() => early.length).toBeGreaterThan(10)
  hostTerrain(ground()).connect({
    send: (bytes) => far.send(bytes),
    subscribe: (hear) => (early.forEach((bytes) => hear(bytes)), () => {}),
  })
  await live()
  expect(errors.length).toBe(1)
})

test('what send throws is reported at either end, with what to pass', async () => {
  const errors = []
  const host = hostTerrain(hills(), { onError: (error) => errors.push(error) })
  const { dial } = await socketServer((socket) => host.connect(narrow(socket, 1000)))
  join(dial())
  await eventually(() => errors).toEqual([terrainError('load-failed', /Message too large.*maxMessageSize/)])
  const other = join(narrow(dial(), 1))
  expect([other.client.status, other.errors]).toEqual(['failed', [terrainError('load-failed', /could not send/)]])
})

test.for([64, 1000])('with a maxMessageSize of %i, longer messages travel in parts both ways', async (most) => {
  const host = hostTerrain(hills())
  const { dial } = await socketServer((socket) => host.connect(narrow(socket, most, { maxMessageSize: most })))
  const socket = dial()
  await once(socket, 'open')
  const { client, live, errors } = join(narrow(socket, most, { maxMessageSize: most }))
  await live()
  expect(client.terrain.carve(comb([200, 380], 100, false, 100)).area).toBeGreaterThan(0)
  await eventually(() => client.pending).toBe(0)
  expect([client.terrain.checksum(), errors]).toEqual([host.terrain.checksum(), []])
  expect(host.terrain.area).toBeLessThan(host.terrain.initialArea)
})

test('a PartySocket resumes by itself, and loses no edit', async () => {
  const host = hostTerrain(ground())
  const { url, dropAll } = await socketServer((socket) => host.connect(socket))
  const socket = new PartySocket(url, [], { WebSocket, minReconnectionDelay: 10, minUptime: 0 })
  onTestFinished(() => socket.close())
  const { client, live, statuses, errors } = join(socket)
  for (let round = 0; round < 3; round++) {
    await live()
    dropAll()
    client.terrain.carve(hole(round))
    host.terrain.carve(hole(100 + round))
    await eventually(() => statuses.filter((status) => status === 'live').length).toBe(round + 2)
  }
  await eventually(() => client.pending).toBe(0)
  expect([client.terrain.checksum(), host.terrain.outlines().length, errors]).toEqual([host.terrain.checksum(), 7, []])
})

test('a Socket.IO socket is refused at both ends, and what the error says to pass works', async () => {
  const host = hostTerrain(hills())
  const http = createServer().listen(0, '127.0.0.1')
  await once(http, 'listening')
  const server = new IoServer(http)
  const near = io(`http://127.0.0.1:${http.address().port}`)
  onTestFinished(() => (near.close(), server.close()))
  const [far] = await once(server, 'connection')
  const adapt = (socket, use) => {
    try {
      use(socket)
    } catch (error) {
      expect(error).toEqual(terrainError('invalid-argument', /Socket.IO/))
      return new Function('socket', `return ${/pass (.*)\.$/.exec(error.message)[1]}`)(socket)
    }
  }
  host.connect(adapt(far, host.connect))
  const { client, live } = join(adapt(near, joinTerrain))
  await live()
  client.terrain.carve(circle([300, 450], 30))
  await eventually(() => host.terrain.isSolid([300, 450])).toBe(false)
})

test('the same shapes use up more of a client’s rate where they cause more work', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  async function acceptedAtOnce(terrain) {
    const host = hostTerrain(terrain, { limits: { editsPerSecond: 10 } })
    let [accepted, received] = [0, 0]
    terrain.subscribe(() => accepted++)
    const { dial } = await socketServer((socket) => {
      host.connect(socket)
      socket.on('message', (bytes) => bytes[0] === 2 && received++)
    })
    onTestFinished(() => host.close())
    const { client, live } = join(dial())
    await live()
    for (let i = 0; i < 20; i++) client.terrain.carve(box([192, 136 + 5 * i], 120, 1))
    await eventually(() => received).toBe(20)
    return accepted
  }
  const combed = ground()
  combed.carve(comb([130, 130], 124, false, 100))
  expect(await acceptedAtOnce(ground())).toBe(20)
  expect(await acceptedAtOnce(combed)).toBeLessThan(8)
})
