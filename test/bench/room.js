// The arena's room, with no sockets: its match, its host, and the bytes that those and its schema would send.
import { Encoder } from '@colyseus/schema'
import { circle, hostTerrain, joinTerrain, Fluids } from 'react-destructible-terrain/core'
import { SEATS } from '../../examples/arena/rules.ts'
import { Bot } from '../../examples/arena/server/Bot.ts'
import { Match } from '../../examples/arena/server/Match.ts'
import { ArenaState } from '../../examples/arena/state.ts'
import { randomFrom } from '../support/scenes.js'
import { wire } from '../support/wire.js'
import { median, report, time } from './measure.js'

/** What a WebSocket and Colyseus add to each of our messages. */
const FRAMING = 13

const IDLE = { walk: 0, aim: 0, jump: false, fire: false }

async function open(seed) {
  const state = new ArenaState()
  const [encoder, match] = [new Encoder(state), new Match(state, { seed })]
  const host = hostTerrain(match.land)
  const sent = { ours: 0, schema: 0 }
  for (let seat = 0; seat < SEATS; seat++) {
    match.join(String(seat), 'Player')
    const [hostEnd, end] = wire()
    host.connect(hostEnd)
    const client = joinTerrain(end)
    for (const each of [hostEnd, end]) each.deliver()
    new Fluids(client.terrain)
    hostEnd.deliver()
    hostEnd.send = (bytes) => (sent.ours += (bytes.length + FRAMING) / SEATS)
  }
  await null
  let [ticks, inStep] = [0, 0]
  const { world } = match.game
  const step = world.step.bind(world)
  world.step = () => (inStep = time(step))
  /** Returns the milliseconds of a tick, and those of Rapier's step within it. */
  function tick(inputOf) {
    const total = time(() => {
      match.tick(inputOf)
      if (++ticks % 180 === 0) match.land.save()
      if (ticks % 3 > 0) return
      const { length } = encoder.encode()
      if (length > 0) sent.schema += length + FRAMING
      encoder.discardChanges()
    })
    return { total, step: inStep, isWet: !match.land.fluids.model.asleep }
  }
  return { match, sent, tick }
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

export async function room() {
  const random = randomFrom(1)
  const [fights, seconds, rests] = [[], [], []]
  for (const seed of [1, 2, 3, 4]) {
    const { match, sent, tick } = await open(seed)
    const bots = Array.from({ length: SEATS }, () => new Bot())
    const fight = (id, fighter) => ({ ...bots[id].input(fighter, match), fire: random() < 0.02 })
    for (let second = 0; second < 60; second++) {
      // Rocks keep falling, which the hills alone seldom give.
      const at = [random(-16, 16), 8]
      for (const edit of second % 2 ? [] : ['fill', 'carve']) match.land[edit](circle(edit === 'fill' ? at : [at[0], 8.8], edit === 'fill' ? 0.8 : 0.3))
      Object.assign(sent, { ours: 0, schema: 0 })
      const ticks = Array.from({ length: 60 }, () => tick(fight))
      // The first room warms the code up.
      if (seed > 1) fights.push(...ticks)
      seconds.push({ ...sent })
    }
    for (let i = 0; i < 6000; i++) tick(() => IDLE)
    sent.ours = 0
    for (let i = 0; i < 600; i++) tick(() => IDLE)
    rests.push(sent.ours / 10)
    match.dispose()
  }
  const dry = fights.filter(({ isWet }) => !isWet)
  const cost = mean(fights.map(({ total }) => total))
  report('A room of 8 in a fight: the mean tick', cost, 'ms')
  report('  the rooms that one core holds, sockets apart', 1000 / 60 / cost, '')
  report('  the median tick with the water asleep', median(dry.map(({ total }) => total)), 'ms')
  report("  against Rapier's step within it", median(dry.map(({ total }) => total)) / median(dry.map(({ step }) => step)), '×', { atMost: 2 })
  report('To a client in a fight: land, debris and water', mean(seconds.map(({ ours }) => ours)) / 1000, 'kB/s')
  report('  with the schema', mean(seconds.map(({ ours, schema }) => ours + schema)) / 1000, 'kB/s')
  report('  in the busiest second', Math.max(...seconds.map(({ ours, schema }) => ours + schema)) / 1000, 'kB/s', { atMost: 30 })
  report('  ours at rest', Math.max(...rests), 'B/s', { atMost: 0 })
}
