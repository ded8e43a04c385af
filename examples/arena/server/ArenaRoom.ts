import { Room, ServerError, type Client } from '@colyseus/core'
import { hostRoom } from 'react-destructible-terrain/colyseus'
import type { TerrainHost } from 'react-destructible-terrain/core'
import { mapOf, SEATS, TICK_RATE } from '../rules.js'
import { ArenaState, Input } from '../state.js'
import { Bot } from './Bot.js'
import { claim, type Claim } from './claim.js'
import { Match } from './Match.js'
import { loadLevel, storeLevel } from './store.js'

/** Bots join until there are so many fighters. */
const FEWEST = 4
const BOT_NAMES = ['Clod', 'Pebble', 'Grit', 'Flint']
const SAVE_EVERY_MS = 3000
const RECONNECT_SECONDS = 20

/** With more inputs waiting, a player's delay would never shrink again. */
const LONGEST_QUEUE = 8

/** After a stall, the inputs of so many ticks may arrive at once. */
const LONGEST_STALL = 5 * TICK_RATE

/** One arena. Players send only input, and all that counts happens here. */
export class ArenaRoom extends Room<{ state: ArenaState; input: InstanceType<typeof Input> }> {
  override maxClients = SEATS
  override maxMessagesPerSecond = LONGEST_STALL
  override state = new ArenaState()
  override inputs = this.defineInput(Input, {
    bufferMaxSize: LONGEST_STALL,
    sanitize: { walk: [-1, 1], aim: [-Math.PI, Math.PI] },
    // One whose input is late stands still, and makes up for it when that comes.
    idle: ({ latest }) => ({ aim: latest?.aim ?? 0 }),
  })
  readonly #bots = new Map<string, Bot>()
  readonly #dismissed = new WeakSet<Client>()
  #arena = ''
  #claim?: Claim
  #match?: Match
  #host?: TerrainHost

  /** A `seed` of 0 is any. */
  override async onCreate({ arena, seed }: { arena?: unknown; seed: number }) {
    if (typeof arena !== 'string' || !/^[\w-]{1,32}$/.test(arena)) {
      throw new ServerError(400, "An arena's name must be 1 to 32 letters, digits or dashes.")
    }
    this.#arena = arena
    this.#claim = await claim(this.presence, arena)
    if (!this.#claim) throw new ServerError(409, 'This arena is full, or is just starting. Waiting for a place.')
    const saved = await loadLevel(this.presence, arena)
    const match = (this.#match = new Match(this.state, saved ?? { seed: seed || 1 + Math.floor(Math.random() * 1e6) }))
    this.#host = hostRoom(this, match.land, {
      info: mapOf(match.seed),
      veto: () => true,
      onError: (error, client) => {
        // Our own code threw, and the client stays.
        if (error.code === 'invalid-argument') return console.error(error)
        console.warn(`Dropped ${client.sessionId}: ${error.message}`)
        this.#dismissed.add(client)
      },
    })
    this.setFixedTimestep(() => this.#tick(match), TICK_RATE)
    this.clock.setInterval(() => this.#save().catch(console.error), SAVE_EVERY_MS)
  }

  override onJoin(client: Client, { name }: { name?: unknown }) {
    const [bot] = this.#match!.fighters.size >= FEWEST ? this.#bots.keys() : []
    if (this.#bots.delete(bot)) this.#match!.leave(bot)
    this.#match!.join(
      client.sessionId,
      (typeof name === 'string' && [...name.trim()].slice(0, 16).join('')) || 'Player',
    )
    this.#addBots()
  }

  // The close code cannot tell: Colyseus also gives 4002 to the stale socket of a player who is coming back.
  override onDrop(client: Client) {
    if (!this.#dismissed.has(client)) this.allowReconnection(client, RECONNECT_SECONDS).catch(() => {})
  }

  override onLeave(client: Client) {
    this.#match!.leave(client.sessionId)
    this.#addBots()
  }

  override async onDispose() {
    this.#host?.close()
    await this.#save().finally(() => this.#match?.dispose())
    await this.#claim?.release()
  }

  #tick(match: Match): void {
    match.tick((id, fighter) => this.#bots.get(id)?.input(fighter, match) ?? this.#inputOf(id))
    if (match.isWornOut) match.nextLevel(() => this.#host!.setLevel(match.land, mapOf(match.seed)))
  }

  #inputOf(id: string): Input {
    const queue = this.inputs.get(id)
    // The walking of those that are skipped is lost, but not a jump, nor a shot with its aim.
    const skipped = queue.take(queue.size - LONGEST_QUEUE)
    const next = queue.next() ?? { walk: 0, aim: 0, jump: false, fire: false }
    const inputs = [...skipped, next]
    const { aim, fire } = inputs.find((input) => input.fire) ?? next
    return { walk: next.walk, aim, fire, jump: inputs.some((input) => input.jump) }
  }

  #addBots(): void {
    for (const name of BOT_NAMES) {
      if (this.#match!.fighters.size >= FEWEST || this.#bots.has(name)) continue
      this.#bots.set(name, new Bot())
      this.#match!.join(name, `${name} (bot)`)
    }
  }

  async #save(): Promise<void> {
    const match = this.#match
    if (!match) return
    const level = { seed: match.seed, save: match.land.save() }
    await Promise.all([this.#claim!.renew(), storeLevel(this.presence, this.#arena, level)])
  }
}
