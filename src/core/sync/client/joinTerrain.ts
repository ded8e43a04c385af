import { callable, object } from '../../arguments.js'
import type { Edit } from '../../edit/edit.js'
import type { TerrainError } from '../../errors.js'
import type { Terrain } from '../../Terrain.js'
import type { Channel } from '../link/channel.js'
import { Client } from './Client.js'

export interface JoinOptions {
  /** For an endless map, whose untouched land never travels: makes the terrain just as the host did. */
  makeTerrain?: (info: unknown) => Terrain
  /** The first level has arrived, or the host has moved to another. `info` is what the host gave with it. */
  onLevel?: (terrain: Terrain, info: unknown) => void
  /** The client's `status` has changed. */
  onStatus?: (status: TerrainClient['status']) => void
  /** An edit was taken back, for the host's `veto` or one of its limits. One that changed nothing is not reported. */
  onRefused?: (edit: Edit, reason: 'veto' | 'limit') => void
  /**
   * The host cannot be followed, and the status is `'failed'`. Or the code is `'invalid-argument'`: a callback of yours
   * threw the `cause`, and the client goes on.
   * @default console.error
   */
  onError?: (error: TerrainError) => void
}

export interface TerrainClient {
  /** The present level, or `null` until it arrives. Edit it like any terrain: the edit shows at once and goes to the host. */
  readonly terrain: Terrain | null
  /** How many of this client's edits the host has yet to answer. */
  readonly pending: number
  /** It waits for the level, is in step with the host, has no open channel, or has met an error. */
  readonly status: 'connecting' | 'live' | 'offline' | 'failed'
  /** Carries on over a new channel. Edits made in between are sent, each once. */
  reconnect(channel: Channel): void
  /** Stops following. The channel stays open, and the terrain stays usable. */
  close(): void
  /** @internal */
  readonly engine: Client
}

/**
 * Follows the terrain of the `hostTerrain` at the other end of a channel.
 *
 * @example
 * const client = joinTerrain(new WebSocket(url), { onLevel: (terrain) => terrain.carve(circle([90, 90], 30)) })
 */
export function joinTerrain(channel: Channel, options: JoinOptions = {}): TerrainClient {
  const client = createClient(options)
  client.reconnect(channel)
  return client
}

/** A client that has no channel yet. */
export function createClient(options: JoinOptions): TerrainClient {
  const ignore = () => {}
  const {
    onLevel = ignore,
    onStatus = ignore,
    onRefused = ignore,
    onError = console.error,
  } = object('options', options)
  const events = { onLevel, onStatus, onRefused, onError }
  for (const [name, listener] of Object.entries(events)) callable(name, listener)
  if (options.makeTerrain !== undefined) callable('makeTerrain', options.makeTerrain)
  const engine = new Client({
    ...events,
    get makeTerrain() {
      return options.makeTerrain
    },
  })
  return {
    engine,
    get terrain() {
      return engine.level?.replica.terrain ?? null
    },
    get pending() {
      return engine.level?.replica.pending.length ?? 0
    },
    get status() {
      return engine.connection.status
    },
    reconnect: (channel) => engine.connection.use(channel),
    close: () => engine.close(),
  }
}
