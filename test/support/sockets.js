import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'

export const eventually = (read, timeout = 60_000) => expect.poll(read, { timeout, interval: 10 })

/** A WebSocket server on loopback until the test ends. */
export async function socketServer(onSocket, options) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options })
  await once(server, 'listening')
  const dropAll = () => server.clients.forEach((socket) => socket.terminate())
  onTestFinished(() => {
    dropAll()
    server.close()
  })
  server.on('connection', (socket) => onSocket(socket.on('error', () => {})))
  const url = `ws://127.0.0.1:${server.address().port}`
  return { url, dropAll, dial: (more) => new WebSocket(url, more).on('error', () => {}) }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}
