import { invalid, object } from '../core/arguments.js'
import { Emitter } from '../core/Emitter.js'
import { memoize } from '../core/memoize.js'
import type { Channel } from '../core/sync/link/channel.js'
import { MESSAGE_TYPE } from './messageType.js'

/** What is used of a room of the Colyseus SDK. */
export interface ClientRoom {
  readonly connection: { readonly isOpen: boolean }
  sendBytes(type: string, bytes: Uint8Array): void
  onMessage(type: never, listener: never): unknown
  onDrop(listener: () => void): unknown
  onReconnect(listener: () => void): unknown
  onLeave(listener: () => void): unknown
}

/** A server closes the socket of a client that sends over 4 KiB, its own header included. */
const MAX_MESSAGE_SIZE = 4000

const channelOf = /* @__PURE__ */ memoize((room: ClientRoom): Channel => {
  const [messages, openings] = [new Emitter<Uint8Array>(), new Emitter<boolean>()]
  let isJoined = true
  const isOpen = () => isJoined && room.connection.isOpen
  room.onMessage(MESSAGE_TYPE as never, ((bytes: Uint8Array) => messages.emit(bytes)) as never)
  room.onDrop(() => openings.emit((isJoined = false)))
  room.onLeave(() => openings.emit((isJoined = false)))
  room.onReconnect(() => openings.emit((isJoined = true)))
  return {
    // While it is dropped, the SDK would queue views of one buffer, which all end up as the last message.
    send: (bytes) => void (isOpen() && room.sendBytes(MESSAGE_TYPE, bytes)),
    subscribe: (listener) => messages.subscribe(listener),
    maxMessageSize: MAX_MESSAGE_SIZE,
    roomTraits: { isOpen, watch: (opened, closed) => openings.subscribe((isBack) => (isBack ? opened() : closed())) },
  }
})

/**
 * A joined Colyseus room as a channel, which is the same one for the same room. It sends nothing while the room is
 * dropped, and its client rejoins by itself when the room reconnects.
 *
 * @example
 * const { client } = useJoinTerrain(room && roomChannel(room))
 */
export function roomChannel(room: ClientRoom): Channel {
  if (typeof object('room', room).onReconnect !== 'function' || typeof room.sendBytes !== 'function') {
    throw invalid('room', 'a Room that the Colyseus SDK has joined', room)
  }
  return channelOf(room)
}
