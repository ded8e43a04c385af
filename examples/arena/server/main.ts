// Serves the arena and its page. See ../README.md for the environment variables.
import { Server } from '@colyseus/core'
import { RedisDriver } from '@colyseus/redis-driver'
import { RedisPresence } from '@colyseus/redis-presence'
import { WebSocketTransport } from '@colyseus/ws-transport'
import express from 'express'
import { fileURLToPath } from 'node:url'
import { WebSocket } from 'ws'
import { ArenaRoom } from './ArenaRoom.js'

// Colyseus reads this global at each reconnection, and Node has it only from version 22.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket })

const {
  HOST = '127.0.0.1',
  PORT = '2567',
  PUBLIC_ADDRESS = `${HOST}:${PORT}`,
  REDIS_URL,
  LATENCY,
  SEED = '0',
} = process.env

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  express: (app) => void app.use(express.static(fileURLToPath(new URL('page', import.meta.url)))),
  // A client may ask any process for a room, and is then sent to the one that has it.
  ...(REDIS_URL && {
    presence: new RedisPresence(REDIS_URL),
    driver: new RedisDriver(REDIS_URL),
    publicAddress: PUBLIC_ADDRESS,
  }),
})
// These options win over a client's, so no player picks the map.
server.define('arena', ArenaRoom, { seed: Number(SEED) }).filterBy(['arena'])
await server.listen(Number(PORT), HOST)
if (LATENCY) server.simulateLatency(Number(LATENCY))
console.log(`The arena is at http://${HOST}:${PORT}`)
