import { circle, hostTerrain, joinTerrain, Terrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test } from 'vitest'
import { rectangle } from '../support/scenes.js'

const ground = () => Terrain.fromPolygons([rectangle(0, 100, 600, 300)], { width: 600, height: 300 })
const eventually = (read) => expect.poll(read, { timeout: 30_000 })

test('a MessagePort is a channel, and the game can share it', async () => {
  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  const host = hostTerrain(ground())
  host.connect(port1)
  port2.postMessage('chat')
  const client = joinTerrain(port2)
  await eventually(() => client.terrain).not.toBeNull()
  client.terrain.carve(circle([100, 150], 30))
  await eventually(() => host.terrain.isSolid([100, 150])).toBe(false)
})

test('a room may hand over early messages while the host subscribes', async () => {
  const early = []
  let toClient
  const client = joinTerrain({
    send: (bytes) => early.push(bytes),
    subscribe(listener) {
      toClient = listener
      return () => {}
    },
  })
  hostTerrain(ground()).connect({
    send: toClient,
    subscribe(listener) {
      early.forEach(listener)
      return () => {}
    },
  })
  await eventually(() => client.terrain?.area).toBe(120_000)
})
