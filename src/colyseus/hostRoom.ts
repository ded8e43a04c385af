import { callable, invalid, object } from '../core/arguments.js'
import type { Edit } from '../core/edit/edit.js'
import { Emitter } from '../core/Emitter.js'
import { TerrainError } from '../core/errors.js'
import { memoize } from '../core/memoize.js'
import type { Hostable } from '../core/sync/host/HostedLevel.js'
import { hostTerrain, type HostOptions, type TerrainHost } from '../core/sync/host/hostTerrain.js'
import type { Channel } from '../core/sync/link/channel.js'
import { isMistake, logMistake } from '../core/sync/mistakes.js'
import { MESSAGE_TYPE } from './messageType.js'
import { RoomInbox } from './RoomInbox.js'
import type { RoomClient, ServerRoom } from './ServerRoom.js'

export interface HostRoomOptions<Client> extends Omit<HostOptions, 'veto' | 'onError'> {
  /** Return true to refuse a client's edit. The client then takes it back. If it throws, the edit is refused too. */
  veto?: (edit: Edit, client: Client) => boolean
  /**
   * A client broke the protocol or the limits, or stopped reading. It is then put out of the room.
   * Or the code is `'invalid-argument'`: a callback of yours threw the `cause`, and the client stays.
   * By default only those are logged.
   */
  onError?: (error: TerrainError, client: Client) => void
}

/** Colyseus's `CloseCode.WITH_ERROR`, after which its SDK does not reconnect. */
const WITH_ERROR = 4002

/** Clients send at this share of the room's limit. Two seconds' worth may arrive in one, and the game has messages too. */
const SHARE_OF_MESSAGES = 1 / 4

const inboxOf = /* @__PURE__ */ memoize((room: ServerRoom<RoomClient>) => new RoomInbox(room))

/**
 * Hosts a terrain, or a `TerrainWorld`'s handle, for the clients of a Colyseus room. Call it in `onCreate`, and the
 * host's `close` in `onDispose`. It reserves the message type `'terrain'`, and replaces no method of the room.
 * A room has one host at a time.
 *
 * @example
 * onCreate() {
 *   this.host = hostRoom(this, this.game.add(terrain), { veto: () => true })
 *   this.setFixedTimestep(() => this.game.step(), 60)
 * }
 */
export function hostRoom<Client extends RoomClient>(
  room: ServerRoom<Client>,
  level: Hostable,
  options: HostRoomOptions<Client> = {},
): TerrainHost {
  if (typeof object('room', room).onMessageBytes !== 'function') throw invalid('room', "a Colyseus server's Room", room)
  const { veto = () => false, onError = logMistake } = object('options', options)
  callable('veto', veto)
  callable('onError', onError)
  const roomInbox = inboxOf(room)
  if (roomInbox.isRead) {
    const remedy = 'Call its setLevel to change the level, or close it first.'
    throw new TerrainError('invalid-argument', `This room already has a host. ${remedy}`)
  }
  const clients = new WeakMap<Channel, Client>()
  const inboxes = new WeakMap<RoomClient, Emitter<Uint8Array>>()
  const host = hostTerrain(level, {
    ...options,
    veto: (edit, channel) => veto(edit, clients.get(channel)!),
    onError(error, channel) {
      const client = clients.get(channel)!
      try {
        return onError(error, client)
      } finally {
        if (!isMistake(error)) room.kickClient(client.sessionId, WITH_ERROR, error.code)
      }
    },
  })

  // A room's own events of joining and leaving are private, so a client is served from its first message to its socket's end.
  function serve(client: Client): Emitter<Uint8Array> {
    const inbox = new Emitter<Uint8Array>()
    const channel: Channel = {
      send: (bytes) => client.sendBytes(MESSAGE_TYPE, bytes),
      subscribe: (listener) => inbox.subscribe(listener),
      maxMessageSize: 2 ** 15,
      roomTraits: {
        backlog: () => (client.ref as { bufferedAmount?: number }).bufferedAmount ?? 0,
        pace: () => room.maxMessagesPerSecond * SHARE_OF_MESSAGES,
      },
    }
    clients.set(channel, client)
    inboxes.set(client, inbox)
    client.ref.once('close', host.connect(channel))
    return inbox
  }

  const stopReading = roomInbox.read((client, bytes) => (inboxes.get(client) ?? serve(client as Client)).emit(bytes))
  const { close } = host
  return Object.assign(host, {
    close() {
      stopReading()
      close()
    },
  })
}
