import { Client } from '@colyseus/sdk'
import { mkdirSync, writeFileSync } from 'node:fs'
import { roomChannel } from 'react-destructible-terrain/colyseus'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { alias } from '../../scripts/alias.js'
import { examplesIn } from '../support/docExamples.js'
import { follower } from '../support/follower.js'
import { serve } from '../support/freshApp.js'
import { eventually, freePort } from '../support/sockets.js'
import { lineTo } from './line.js'

const FOLDER = 'node_modules/.cache/manual-room'

const LISTEN = `
  import { Server } from '@colyseus/core'
  import { WebSocketTransport } from '@colyseus/ws-transport'
  const server = new Server({ transport: new WebSocketTransport(), greet: false })
  server.define('battle', Battle)
  await server.listen(Number(process.env.PORT), '127.0.0.1')
  console.log('http://127.0.0.1:' + process.env.PORT)`

test('the manual’s room, in a process of its own, takes a dropped client back', async () => {
  mkdirSync(FOLDER, { recursive: true })
  const example = examplesIn('docs/multiplayer.md').find((code) => code.includes('class Battle'))
  writeFileSync(`${FOLDER}/main.ts`, example + LISTEN)
  await build({
    ...{ configFile: false, logLevel: 'error', resolve: { alias }, ssr: { noExternal: ['clipper2-js'] } },
    build: { ssr: `${FOLDER}/main.ts`, outDir: `${FOLDER}/built`, target: 'node20' },
  })
  const PORT = await freePort()
  await serve('.', [`${FOLDER}/built/main.js`], { PORT })
  const line = await lineTo(PORT)
  const room = await new Client(line.url).create('battle')
  // As the manual says.
  room.reconnection.minUptime = 0
  let hasLeft = false
  room.onLeave(() => (hasLeft = true))
  const { client, close } = follower(roomChannel(room))
  onTestFinished(async () => (close(), hasLeft || (await room.leave())))
  await eventually(() => client.status).toBe('live')
  line.cut()
  await eventually(() => client.status).not.toBe('live')
  await eventually(() => hasLeft || client.status === 'live').toBe(true)
  expect(hasLeft).toBe(false)
})
