import { hostTerrain, joinTerrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished } from 'vitest'
import { readMessage } from '../../src/core/sync/messages.js'
import { play } from './play.js'
import { wire } from './wire.js'

/** A level on a host, and followers that step with it. */
export function hosted(terrain, options, hostOptions = {}) {
  const server = play(terrain, options)
  const host = hostTerrain(server.land, hostOptions)
  onTestFinished(() => host.close())
  const players = []
  const types = []
  const sent = { bytes: 0 }
  async function deliver() {
    for (let round = 0; round < 4; round++) {
      await null
      for (const { hostEnd, end } of players) {
        types.push(...end.inbox.map((bytes) => readMessage(bytes, Infinity).type))
        sent.bytes += end.inbox.reduce((sum, { length }) => sum + length, 0)
        for (const each of [hostEnd, end]) each.deliver()
      }
    }
  }
  async function step(count = 1) {
    for (let i = 0; i < count; i++) {
      server.step()
      await deliver()
      for (const player of players) player.step()
    }
  }
  async function join(more, makeTerrain) {
    const [hostEnd, end] = wire()
    host.connect(hostEnd)
    const player = { hostEnd, end, events: [], step() {}, client: joinTerrain(end, { makeTerrain }) }
    players.push(player)
    await deliver()
    const onDebris = ({ id }) => player.events.push(`${id} came`)
    const onDebrisRemove = ({ id, reason }) => player.events.push(`${id} ${reason}`)
    Object.assign(player, play(player.client.terrain, { fluids: {}, onDebris, onDebrisRemove, ...more }))
    await deliver()
    player.step()
    return player
  }
  async function rest() {
    const isAsleep = () =>
      (server.land.fluids?.model.asleep ?? true) &&
      !server.land.fire?.burning &&
      server.land.debris.every(({ body }) => body.isSleeping())
    let quiet = 0
    for (let i = 0; i < 6000 && quiet < 150; i++) {
      await step()
      quiet = isAsleep() ? quiet + 1 : 0
    }
    expect(quiet).toBe(150)
  }
  return { server, host, join, step, deliver, rest, types, sent }
}
