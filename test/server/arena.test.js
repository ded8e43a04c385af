import './nodeSockets.js'
import { RedisPresence } from '@colyseus/redis-presence'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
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
function enter(servers, arena) {
  const player = { arena, room: null }
  const leave = stayIn({ servers, arena, name: 'Test' }, (room) => {
    if (!(player.room = room)) return
    if (player.view) player.view.client.reconnect(roomChannel(room))
    else player.view = follower(roomChannel(room))
  })
  onTestFinished(() => (leave(), player.view?.close()))
  return player
}

const allLive = (players) =>
  eventually(() => players.filter(({ room, view }) => room && view.client.status === 'live').length, 120_000).toBe(
    players.length,
  )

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
      players[Math.floor(random(1, 24))].room?.connection.transport.ws.terminate()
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

test('two browser tabs play against each other', { timeout: 200_000 }, async () => {
  const { url } = await startArena({ LATENCY: 100 })
  // Two who only watch keep the bots away.
  const watchers = [enter([url], 'duel'), enter([url], 'duel')]
  await allLive(watchers)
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
    const [start, began] = [player.x, Date.now()]
    const ways = player.x < victim.player.x ? ['d', 'a'] : ['a', 'd']
    await page.keyboard.down('w')
    // The map is random, and a cliff or a crater's lip may bar one way, so it turns round every ten seconds.
    await eventually(async () => {
      const turn = Math.floor((Date.now() - began) / 10_000) % 2
      await page.keyboard.up(ways[1 - turn])
      await page.keyboard.down(ways[turn])
      return Math.abs(player.x - start)
    }).toBeGreaterThan(1)
    for (const key of [...ways, 'w']) await page.keyboard.up(key)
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
