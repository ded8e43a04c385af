import { callable, object } from '../arguments.js'
import type { CheckedEdit } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import { decodeEdit, encodeEdit } from '../state/editBytes.js'
import { readSave } from '../state/save.js'
import type { Terrain } from '../Terrain.js'
import { link, type Channel, type Link } from './channel.js'
import {
  MAX_HOST_MESSAGE,
  randomId,
  readMessage,
  versionError,
  VERSIONS,
  writeMessage,
  type Message,
} from './messages.js'
import { Replica, type Proposal } from './Replica.js'

export interface JoinOptions {
  /** The first level has arrived, or the host has moved to another. `info` is what the host gave with it. */
  onLevel?: (terrain: Terrain, info: unknown) => void
  /** The host cannot be followed, and this client has stopped listening until `reconnect`. @default console.error */
  onError?: (error: TerrainError) => void
}

export interface TerrainClient {
  /** The present level, or `null` until it arrives. Edit it like any terrain: the edit shows at once and goes to the host. */
  readonly terrain: Terrain | null
  /** How many of this client's edits the host has yet to answer. */
  readonly pending: number
  /** Carries on over a new channel. Edits made in between are sent, each once. */
  reconnect(channel: Channel): void
  /** Stops following. The channel stays open, and the terrain stays usable. */
  close(): void
}

/** Follows the terrain of the `hostTerrain` at the other end of a channel. */
export function joinTerrain(channel: Channel, options: JoinOptions = {}): TerrainClient {
  const { onLevel = () => {}, onError = console.error } = object('options', options)
  callable('onLevel', onLevel)
  callable('onError', onError)
  const client = randomId()
  let host: Link
  let level: { id: string; replica: Replica } | undefined
  let sequence = 0
  let phase: 'joining' | 'following' | 'repairing' | 'stopped'

  function connect(to: Channel): void {
    const next = link(to, receive, () => next.detach())
    host?.detach()
    host = next
    phase = 'joining'
    host.send(writeMessage({ type: 'hello', ...VERSIONS, client }))
  }

  function propose({ sequence, edit }: Proposal): void {
    if (phase !== 'joining')
      host.send(writeMessage({ type: 'propose', level: level!.id, sequence, edit: encodeEdit(edit) }))
  }

  /** Reads and checks a message, and returns what to do about it. */
  function interpret(message: Message): (() => void) | undefined {
    switch (message.type) {
      case 'versions': {
        const mismatch = versionError('host', message)
        if (mismatch) throw mismatch
        return
      }
      case 'dismissed':
        throw new TerrainError(
          message.overLimit ? 'limit-exceeded' : 'corrupt-data',
          `The host dismissed this client: ${message.reason}`,
        )
      case 'state':
        return takeState(message)
      case 'dropped':
        return phase === 'following' ? () => level?.replica.settle(message.sequence, true) : undefined
      case 'edit':
      case 'settled': {
        const edit = decodeEdit(message.edit) as CheckedEdit
        const source =
          message.type === 'edit'
            ? message.sequence
            : {
                cause: message.grains ? ('grains' as const) : ('settled' as const),
                home: message.first ? { x: message.x, y: message.y } : undefined,
              }
        return () => {
          if (phase !== 'following' || level?.replica.confirm(edit, source, message.checksum)) return
          phase = 'repairing'
          host.send(writeMessage({ type: 'repair' }))
        }
      }
      default:
        throw new TerrainError('corrupt-data', `The host sent "${message.type}", which only a client may send.`)
    }
  }

  function takeState(message: Extract<Message, { type: 'state' }>): () => void {
    const state = readSave(message.save)
    const info = parseInfo(message.info)
    return () => {
      const was = phase
      if (level?.id === message.level) {
        const { replica } = level
        replica.replace(state, message.handled, was === 'repairing' ? 'correction' : 'remote')
        phase = 'following'
        if (was === 'joining') replica.pending.slice().forEach(propose)
        return
      }
      level?.replica.stop()
      level = { id: message.level, replica: new Replica(state, () => ++sequence, propose) }
      phase = 'following'
      onLevel(level.replica.terrain, info)
    }
  }

  function receive(bytes: Uint8Array | ArrayBuffer): void {
    let act
    try {
      act = interpret(readMessage(bytes, MAX_HOST_MESSAGE))
    } catch (error) {
      if (!(error instanceof TerrainError)) throw error
      phase = 'stopped'
      host.detach()
      onError(error)
    }
    // Outside the guard, because what the game's own subscribers throw is not the host's fault.
    act?.()
  }

  connect(channel)
  return {
    get terrain() {
      return level?.replica.terrain ?? null
    },
    get pending() {
      return level?.replica.pending.length ?? 0
    },
    reconnect: connect,
    close() {
      host.detach()
      level?.replica.stop()
    },
  }
}

function parseInfo(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new TerrainError('corrupt-data', "The level's info is not JSON.", { cause })
  }
}
