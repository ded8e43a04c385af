// The arena's room, with no sockets: its match, its host, and the bytes that those and its schema would send.
import { Encoder } from '@colyseus/schema'
import RAPIER from '@dimforge/rapier3d-compat'
import { hostTerrain, joinTerrain, Fluids } from 'react-destructible-terrain/core'
import { FIGHTER, GROUPS, SEATS } from '../../examples/arena/rules.ts'
import { Bot } from '../../examples/arena/server/Bot.ts'
import { Match } from '../../examples/arena/server/Match.ts'
import { ArenaState } from '../../examples/arena/state.ts'
import { dropRock } from '../support/dropRock.js'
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

/** The median tick of a copy of the match's world in which Rapier alone walks the fighters and steps the rest. */
function bareTick({ game, fighters }) {
  const world = RAPIER.World.restoreSnapshot(game.world.takeSnapshot())
  const controller = world.createCharacterController(0.01)
  controller.enableAutostep(0.3, 0.1, true)
  controller.enableSnapToGround(0.2)
  const bodies = [...fighters.values()].map(({ body }) => world.getRigidBody(body.handle))
  const tick = () => {
    for (const [i, body] of bodies.entries()) {
      const wish = { x: (i % 2 ? 1 : -1) * FIGHTER.speed * world.timestep, y: -0.02, z: 0 }
      controller.computeColliderMovement(
        body.collider(0),
        wish,
        RAPIER.QueryFilterFlags.EXCLUDE_SENSORS,
        GROUPS.fighter,
      )
      const [at, by] = [body.translation(), controller.computedMovement()]
      body.setNextKinematicTranslation({ x: at.x + by.x, y: at.y + by.y, z: 0 })
    }
    world.step()
  }
  const cost = median(Array.from({ length: 30 }, () => time(tick)))
  world.free()
  return cost
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

export async function room() {
  const random = randomFrom(1)
  const [fights, bare, seconds, rests] = [[], [], [], []]
  for (const seed of [1, 2, 3, 4]) {
    const { match, sent, tick } = await open(seed)
    const bots = Array.from({ length: SEATS }, () => new Bot(random))
    const fight = (id, fighter) => ({ ...bots[id].input(fighter, match), fire: random() < 0.02 })
    for (let second = 0; second < 60; second++) {
      // Rocks keep falling, which the hills alone seldom give.
      if (second % 2 === 0) dropRock(match.land, random(-16, 16))
      Object.assign(sent, { ours: 0, schema: 0 })
      const ticks = Array.from({ length: 60 }, () => tick(fight))
      // The first room warms the code up.
      if (seed > 1) fights.push(...ticks)
      if (seed > 1) bare.push(bareTick(match))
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
  report(
    '  against bare Rapier, walking and stepping the same bodies',
    median(dry.map(({ total }) => total)) / median(bare),
    '×',
    { atMost: 2 },
  )
  report(
    "  against Rapier's step alone",
    median(dry.map(({ total }) => total)) / median(dry.map(({ step }) => step)),
    '×',
  )
  report('To a client in a fight: land, debris and water', mean(seconds.map(({ ours }) => ours)) / 1000, 'kB/s')
  report('  with the schema', mean(seconds.map(({ ours, schema }) => ours + schema)) / 1000, 'kB/s')
  report('  in the busiest second', Math.max(...seconds.map(({ ours, schema }) => ours + schema)) / 1000, 'kB/s', {
    atMost: 30,
  })
  report('  ours at rest', Math.max(...rests), 'B/s', { atMost: 0 })
}
