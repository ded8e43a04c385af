import { RedisPresence } from '@colyseus/redis-presence'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium } from 'playwright'
import { roomChannel } from 'react-destructible-terrain/colyseus'
import { Terrain } from 'react-destructible-terrain/core'
import { expect, onTestFinished, test } from 'vitest'
import { stayIn } from '../../examples/arena/client/stayIn.ts'
import { newLevel, openLevel } from '../../examples/arena/server/level.ts'
import { loadLevel, storeLevel } from '../../examples/arena/server/store.ts'
import { launchOptions } from '../../scripts/browser.js'
import { dropRock } from '../support/dropRock.js'
import { follower } from '../support/follower.js'
import { expectSameLevel } from '../support/following.js'
import { folderOrSkip } from '../support/outsideFiles.js'
import { play } from '../support/play.js'
import { randomFrom } from '../support/scenes.js'
import { eventually } from '../support/sockets.js'
import { startArena } from './startArena.js'

/** A player with no picture, who joins as the page does. */
function enter(servers, arena, memory) {
  const player = { arena, room: null }
  const leave = stayIn({ servers, arena, name: 'Test', memory }, (room) => {
    if (!(player.room = room)) return
    if (player.view) player.view.client.reconnect(roomChannel(room))
    else player.view = follower(roomChannel(room))
  })
  onTestFinished(() => (leave(), player.view?.close()))
  return Object.assign(player, { leave })
}

const allLive = (players) =>
  eventually(() => players.filter(({ room, view }) => room && view.client.status === 'live').length, 120_000).toBe(
    players.length,
  )

/** Three who only watch, on a sound line. With one more they keep the bots away. */
async function watch({ directUrl }, arena) {
  const watchers = [enter([directUrl], arena)]
  await allLive(watchers)
  watchers.push(enter([directUrl], arena), enter([directUrl], arena))
  await allLive(watchers)
  return watchers[0].room.state
}

/** Stands in for a tab's `sessionStorage`, which Node lacks. */
function memoryOf(entries) {
  const items = new Map(entries)
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
}

/** A level in which rocks are about to fall. */
function levelWithRocks(seed) {
  const land = newLevel(play().game, seed)
  for (const x of [-12, 0, 12]) dropRock(land, x)
  land.flush()
  expect(land.debris.length).toBeGreaterThan(0)
  return { seed, save: land.save() }
}

test(
  'two processes on one Redis serve 4 rooms and 32 clients, and the rooms of one that dies come back',
  { timeout: 400_000 },
  async (context) => {
    const REDIS_URL = folderOrSkip(context, 'TERRAIN_REDIS_URL')
    const redis = new RedisPresence(REDIS_URL)
    onTestFinished(() => redis.shutdown())
    const servers = [await startArena({ REDIS_URL, LATENCY: 100 }), await startArena({ REDIS_URL, LATENCY: 100 })]
    const urls = servers.map(({ url }) => url)
    const arenas = Array.from({ length: 4 }, () => randomUUID().slice(0, 8))
    const players = []
    const admit = (arena) => players.push(enter(players.length % 2 ? urls : urls.toReversed(), arena))
    for (const [i, arena] of arenas.entries()) {
      await storeLevel(redis, arena, levelWithRocks(i + 1))
      for (let seat = 0; seat < 6; seat++) admit(arena)
      await allLive(players)
    }

    const random = randomFrom(1)
    const sendAll = (input) => {
      for (const { room } of players.filter(({ room }) => room?.connection.isOpen)) {
        Object.assign(room.input().data, input())
        room.input().send()
      }
    }
    const edits = () => players[0].view.client.terrain.area
    for (let round = 0; round < 12; round++) {
      if (round === 6) for (const arena of [...arenas, ...arenas]) admit(arena)
      const { room } = players[Math.floor(random(1, 24))]
      if (room) for (const { line } of servers) line.cut(room.sessionId)
      const before = edits()
      await eventually(() => {
        sendAll(() => ({
          walk: Math.round(random(-1, 1)),
          aim: random(-3, 3),
          jump: random() < 0.1,
          fire: random() < 0.1,
        }))
        return edits()
      }).not.toBe(before)
    }
    await allLive(players)
    const expectOneRoomEach = () => expect(new Set(players.map(({ arena, room }) => arena + room.roomId)).size).toBe(4)
    expectOneRoomEach()

    // A room's save is its own word on how the level is, once that is at rest.
    let mostPieces = 0
    async function expectAllAsSaved(arena) {
      const { save } = await loadLevel(redis, arena)
      const { game } = play()
      const truth = openLevel(game, save)
      const own = players.filter((player) => player.arena === arena)
      expect([truth.fluids.model.asleep, own[0].room.state.rockets.size]).toEqual([true, 0])
      for (const { view } of own) {
        view.catchUp()
        expectSameLevel(view.land, truth)
      }
      expect(truth.fluids.amount()).toBeGreaterThan(0)
      mostPieces = Math.max(mostPieces, truth.debris.length)
      return true
    }
    const allAsSaved = () =>
      Promise.all(
        arenas.map((arena) =>
          expect.poll(() => expectAllAsSaved(arena), { timeout: 150_000, interval: 1000 }).toBe(true),
        ),
      )
    await allAsSaved()
    expect(mostPieces).toBeGreaterThan(0)

    // These two are in one room and ask the processes in opposite order, so one asks the process that has not got it.
    for (const player of players.slice(0, 2)) {
      const { room } = player
      room.reconnection.enabled = false
      for (const { line } of servers) line.cut(room.sessionId)
      await eventually(() => player.room !== room).toBe(true)
      await allLive([player])
      expect(player.room.sessionId).toBe(room.sessionId)
    }

    const [doomed, spared] = servers
    const isOn = ({ room }, { url }) => room.connection.url.includes(new URL(url).host)
    const stranded = players.filter((player) => isOn(player, doomed))
    expect([stranded.length > 0, stranded.length < 32]).toEqual([true, true])
    doomed.process.kill('SIGKILL')
    await once(doomed.process, 'exit')
    const lastSaves = await Promise.all(arenas.map((arena) => loadLevel(redis, arena)))
    await eventually(() => stranded.filter(({ view }) => view.firstChecksums.length > 1).length, 120_000).toBe(
      stranded.length,
    )
    await allLive(players)
    expectOneRoomEach()
    expect(players.every((player) => isOn(player, spared))).toBe(true)
    for (const arena of new Set(stranded.map((player) => player.arena))) {
      const reopened = stranded.filter((player) => player.arena === arena).map(({ view }) => view.firstChecksums.at(-1))
      expect(reopened).toContain(Terrain.load(lastSaves[arenas.indexOf(arena)].save).checksum())
    }
    await allAsSaved()
    expect(players.flatMap(({ view }) => view.errors)).toEqual([])
  },
)

test('a browser keeps its fighter when it drops for 1 s and for 10 s, and when it reloads', async () => {
  const arena = await startArena()
  const { url, line } = arena
  const { players } = await watch(arena, 'drops')
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 320, height: 160 } })
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  const isPlaying = () => page.getByText('click to fire').waitFor({ timeout: 60_000 })
  const adas = () => [...players].flatMap(([id, { name }]) => (name === 'Ada' ? id : []))
  await page.goto(`${url}/?arena=drops&name=Ada`)
  await isPlaying()
  await eventually(() => adas().length).toBe(1)
  const [id] = adas()

  async function expectSameFighter() {
    await isPlaying()
    await eventually(() => page.locator('tbody tr').count()).toBeGreaterThan(3)
    expect([adas(), await page.locator('tbody tr').count()]).toEqual([[id], 4])
    // It obeys the page again.
    for (const y of [0, 159]) {
      // A move that comes before the canvas listens is lost.
      const aim = () => page.mouse.move(160, y).then(() => Math.sign(players.get(id).aim))
      await eventually(aim).toBe(y ? -1 : 1)
    }
  }
  for (const seconds of [1, 10]) {
    line.isDown = true
    line.cut()
    await Promise.all([delay(1000 * seconds), page.getByText('click to fire').waitFor({ state: 'hidden' })])
    line.isDown = false
    await expectSameFighter()
  }
  await page.reload()
  await expectSameFighter()
  expect(problems).toEqual([])
})

test('a seat is handed over from a socket that the room still takes for open, and is given up by leaving', async () => {
  const arena = await startArena()
  const { players } = await watch(arena, 'stale')
  const memory = memoryOf()
  const first = enter([arena.url], 'stale', memory)
  await allLive([first])
  const { sessionId, reconnectionToken } = first.room
  arena.line.cut(sessionId)
  await eventually(() => first.room?.reconnectionToken ?? reconnectionToken).not.toBe(reconnectionToken)
  await allLive([first])
  expect(first.room.sessionId).toBe(sessionId)

  const copy = memoryOf(memory.items)
  // Its page is gone, and the room has not heard.
  first.room.reconnection.enabled = false
  first.room.onLeave(first.leave)
  arena.line.strand(sessionId)
  // StrictMode runs an effect twice.
  enter([arena.url], 'stale', copy).leave()
  const second = enter([arena.url], 'stale', copy)
  await allLive([second])
  expect([second.room.sessionId, second.room.state.players.size]).toEqual([sessionId, 4])
  second.leave()
  await eventually(() => players.has(sessionId), 15_000).toBe(false)
  expect(copy.items.size).toBe(0)
})

test('a client that was dismissed keeps no seat', async () => {
  const { url } = await startArena()
  const player = enter([url], 'rude', memoryOf())
  await allLive([player])
  const { sessionId } = player.room
  player.room.sendBytes('terrain', Uint8Array.of(1, 2, 3, 4, 5, 6, 7))
  await eventually(() => player.room?.state.players.size > 0 && player.room.sessionId !== sessionId).toBe(true)
  expect(player.room.state.players.has(sessionId)).toBe(false)
})

test.for([24, 120])('a shot and a jump count at the start of a stall of %i ticks', async (ticks) => {
  const arena = await startArena()
  const { players } = await watch(arena, 'stall')
  const player = enter([arena.url], 'stall')
  await allLive([player])
  const { room } = player
  await eventually(() => players.has(room.sessionId)).toBe(true)
  const fighter = players.get(room.sessionId)
  const { x, y } = fighter
  const input = room.input()
  const resume = arena.line.stall(room.sessionId, 'up')
  for (let tick = 0; tick < ticks; tick++) {
    Object.assign(input.data, { fire: tick === 0, jump: tick === 0, aim: tick === 0 ? Math.PI / 2 : 0 })
    input.send()
  }
  let [highest, shot] = [y, undefined]
  room.onStateChange((state) => {
    highest = Math.max(highest, state.players.get(room.sessionId).y)
    for (const rocket of state.rockets.values()) shot ??= { x: rocket.x, isUp: rocket.y > y }
  })
  resume()
  await eventually(() => [shot, highest > y + 1], 20_000).toEqual([{ x: expect.closeTo(x, 1), isUp: true }, true])
})

test('two browser tabs play against each other', { timeout: 200_000 }, async () => {
  const { url } = await startArena({ LATENCY: 100 })
  // Two who only watch keep the bots away.
  const watchers = [enter([url], 'duel'), enter([url], 'duel')]
  await allLive(watchers)
  expect(watchers[0].view.firstChecksums).toEqual([newLevel(play().game, 1).terrain.checksum()])
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const problems = []
  const tabs = []
  for (const name of ['<b>Ada', 'Bo']) {
    const page = await browser.newPage({ viewport: { width: 480, height: 240 } })
    page.on('pageerror', (error) => problems.push(error.message))
    await page.goto(`${url}/?arena=duel&name=${encodeURIComponent(name)}`)
    await page.getByText('click to fire').waitFor({ timeout: 60_000 })
    tabs.push({
      page,
      name,
      get player() {
        return [...watchers[0].room.state.players.values()].find((player) => player.name === name)
      },
    })
  }
  for (const { page } of tabs) for (const { name } of tabs) await page.getByRole('rowheader', { name }).waitFor()

  for (const [shooter, victim] of [tabs, tabs.toReversed()]) {
    const { page, player } = shooter
    const [start, key] = [player.x, player.x < victim.player.x ? 'd' : 'a']
    await page.keyboard.down(key)
    await page.keyboard.down('w')
    await eventually(() => Math.abs(player.x - start)).toBeGreaterThan(1)
    await page.keyboard.up(key)
    await page.keyboard.up('w')
    // The page shows 12 px to a unit. A high lob clears the hills, and one that is out of reach goes as far as it can.
    const vitals = () => `${victim.player.health} ${victim.player.life}`
    const before = vitals()
    await page.mouse.down()
    await eventually(async () => {
      const [dx, dy] = [victim.player.x - player.x, victim.player.y - player.y]
      const reach = 19 ** 4 - 20 * (20 * dx * dx + 2 * dy * 19 ** 2)
      const aim = Math.atan2(19 ** 2 + Math.sqrt(Math.max(0, reach)), 20 * dx)
      for (const held of [dx > 0 ? 'd' : 'a', 'w']) await page.keyboard[reach < 0 ? 'down' : 'up'](held)
      await page.mouse.move(240 + 12 * player.x + 60 * Math.cos(aim), 120 - 12 * player.y - 60 * Math.sin(aim))
      return vitals()
    }).not.toBe(before)
    await page.mouse.up()
  }
  const shown = () => Promise.all(tabs.map(({ page }) => page.getAttribute('main', 'data-checksum')))
  const { terrain } = watchers[0].view.client
  await eventually(async () => (await shown()).every((checksum) => checksum === terrain.checksum())).toBe(true)
  expect([terrain.area < terrain.initialArea, problems]).toEqual([true, []])
})
