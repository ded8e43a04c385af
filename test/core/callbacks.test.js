// A callback that throws, on a host or a client. Vitest fails the run for whatever escapes from a timer or a listener.
import { once } from 'node:events'
import { circle, hostTerrain, joinTerrain, Terrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { rectangle } from '../support/scenes.js'
import { eventually, socketServer } from '../support/sockets.js'

const ground = () => Terrain.fromPolygons([rectangle(0, 0, 1024, 512)], { width: 1024, height: 512 })
const hole = (i) => circle([10 + 16 * (i % 60), 10 + 16 * Math.floor(i / 60)], 5)
const soon = (read) => eventually(read, 20_000)

const MISTAKE = new Error('A typo')
const REPORT = expect.objectContaining({ name: 'TerrainError', code: 'invalid-argument', cause: MISTAKE })
function slip() {
  throw MISTAKE
}

function watchLog() {
  const lines = []
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(line))
  onTestFinished(() => spy.mockRestore())
  return lines
}

async function connect(hostOptions, clientOptions) {
  const heard = { hostErrors: [], errors: [], refused: [] }
  const host = hostTerrain(ground(), { onError: (error) => heard.hostErrors.push(error), ...hostOptions })
  const server = await socketServer((socket) => host.connect(socket))
  const socket = server.dial()
  const client = joinTerrain(socket, {
    onError: (error) => heard.errors.push(error),
    onRefused: (_, reason) => heard.refused.push(reason),
    ...clientOptions,
  })
  onTestFinished(() => (client.close(), host.close()))
  const inStep = () =>
    soon(() => [client.status, client.pending, client.terrain?.checksum()]).toEqual([
      'live',
      0,
      host.terrain.checksum(),
    ])
  await inStep()
  const answered = async () => (await soon(() => client.pending).toBe(0), inStep())
  return { ...heard, ...server, host, client, socket, answered, inStep }
}

test.for([0, 300])('a veto that throws refuses an edit that waited behind %i others', async (count) => {
  const { host, client, hostErrors, refused, answered } = await connect({ veto: ({ power }) => power > 1 && slip() })
  for (let i = 0; i < count; i++) client.terrain.carve(hole(i))
  client.terrain.carve(circle([500, 400], 9), { power: 2 })
  client.terrain.carve(circle([600, 400], 9))
  await answered()
  expect([hostErrors, refused]).toEqual([[REPORT], ['veto']])
  expect([host.terrain.isSolid([500, 400]), host.terrain.isSolid([600, 400])]).toEqual([true, false])
})

test('the edit is answered before an onError that closes the socket hears of it', async () => {
  const { client, refused } = await connect({ veto: slip, onError: (_, socket) => socket.close() })
  client.terrain.carve(hole(0))
  await soon(() => client.status).toBe('offline')
  expect([refused, client.pending]).toEqual([['veto'], 0])
})

test('an edit stands when a subscriber of the host’s terrain throws', async () => {
  const { host, client, hostErrors, refused, answered } = await connect({ limits: { editsPerSecond: 10 } })
  host.terrain.subscribe(slip)
  for (let i = 0; i < 24; i++) client.terrain.carve(hole(i))
  await answered()
  expect([hostErrors, refused, host.terrain.outlines().length]).toEqual([new Array(24).fill(REPORT), [], 25])
})

test('a host with no onError logs what a callback throws, and not whom it dismisses', async () => {
  const log = watchLog()
  const { client, socket, answered } = await connect({ veto: slip, onError: undefined })
  client.terrain.carve(hole(0))
  await answered()
  socket.send(Uint8Array.of(1, 2, 3, 4, 5, 6))
  await soon(() => client.status).toBe('failed')
  expect(log).toEqual([REPORT])
})

test('an onError that throws is logged with what it was told, at either end', async () => {
  const log = watchLog()
  const { client, socket } = await connect({ onError: slip }, { onError: slip })
  socket.send(Uint8Array.of(1, 2, 3, 4, 5, 6))
  await soon(() => client.status).toBe('failed')
  const told = expect.objectContaining({ code: 'corrupt-data' })
  expect(log).toEqual([told, REPORT, told, REPORT])
})

test('what an async callback throws is reported too', async () => {
  const late = async () => slip()
  const { client, hostErrors, errors, answered } = await connect({ veto: late }, { onLevel: late })
  client.terrain.carve(hole(0))
  await answered()
  expect([hostErrors, errors]).toEqual([[REPORT], [REPORT]])
})

test.for([
  ['onLevel', 1],
  ['onStatus', 4],
  ['onRefused', 1],
])('a client whose %s throws plays on, and reconnects', async ([name, count]) => {
  const { client, errors, answered, dial, dropAll } = await connect(
    { veto: ({ power }) => power > 1 },
    { [name]: slip },
  )
  client.terrain.carve(hole(0), { power: 2 })
  await answered()
  dropAll()
  await soon(() => client.status).toBe('offline')
  client.terrain.carve(hole(1))
  client.reconnect(dial())
  await answered()
  expect(errors).toEqual(new Array(count).fill(REPORT))
})

test('a client whose subscriber throws stays in step', async () => {
  const { host, client, errors, inStep } = await connect()
  client.terrain.subscribe(slip)
  host.terrain.carve(hole(0))
  host.terrain.reset()
  host.terrain.carve(hole(1))
  await inStep()
  expect(errors).toEqual([REPORT, REPORT, REPORT])
})

test('callbacks that throw on hearing of silence do not escape from the timer', async () => {
  const log = watchLog()
  const socket = (await socketServer(() => {})).dial()
  await once(socket, 'open')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const client = joinTerrain(socket, { onStatus: slip, onError: slip })
  onTestFinished(() => client.close())
  vi.advanceTimersByTime(11_000)
  expect(client.status).toBe('failed')
  expect(log).toContainEqual(expect.objectContaining({ code: 'load-failed' }))
})

test('a channel of the game’s own may throw as it is unsubscribed from', async () => {
  const errors = []
  const host = hostTerrain(ground(), { onError: (error) => errors.push(error) })
  const { dial } = await socketServer((socket) =>
    host.connect({ send: (bytes) => socket.send(bytes), subscribe: (hear) => (socket.on('message', hear), slip) }),
  )
  const socket = dial()
  await once(socket, 'open')
  socket.send(Uint8Array.of(1, 2, 3, 4, 5, 6))
  await soon(() => errors).toEqual([REPORT, expect.objectContaining({ code: 'corrupt-data' })])
})
