import { invalid, object, wholeNumber } from '../../arguments.js'
import { TerrainError } from '../../errors.js'

/** The listening half of a `WebSocket`, an `RTCDataChannel` or a `MessagePort`. */
export interface MessageTarget {
  addEventListener(type: 'message' | 'close' | 'open', listener: (event: object) => void): void
  removeEventListener(type: 'message' | 'close' | 'open', listener: (event: object) => void): void
}

/**
 * Anything that carries bytes reliably and in order: a `WebSocket` (the browser's, the `ws` package's or PartySocket), an
 * `RTCDataChannel`, a `MessagePort`, or your own `send` and `subscribe`.
 */
export type Channel =
  | {
      send(bytes: Uint8Array<ArrayBuffer>): void
      subscribe(listener: (bytes: Uint8Array | ArrayBuffer) => void): () => void
      /** The most bytes that `send` takes, at least 64. Longer messages travel in parts. @default any */
      maxMessageSize?: number
      /** @internal */
      roomTraits?: RoomTraits
    }
  | (MessageTarget & {
      send(bytes: Uint8Array<ArrayBuffer>): void
      readyState?: number | string
      binaryType?: string
      bufferedAmount?: number
    })
  | (MessageTarget & { postMessage(bytes: Uint8Array<ArrayBuffer>): void; start?(): void })

/** What a game server's room knows beside `send` and `subscribe`. */
export interface RoomTraits {
  isOpen?(): boolean
  /** Returns a function that stops watching. */
  watch?(opened: () => void, closed: () => void): () => void
  backlog?(): number
  /** How many of our messages a second this end takes. */
  pace?(): number
}

/** Every kind of channel, seen alike. */
export interface Port extends Required<Omit<RoomTraits, 'watch'>> {
  maxMessageSize: number
  send(bytes: Uint8Array<ArrayBuffer>): void
  /** Returns a function that stops listening. */
  listen(hear: (data: unknown) => void, opened: () => void, closed: () => void): () => void
}

/** Every browser's data channel takes this much. */
const DATA_CHANNEL_MESSAGE = 2 ** 14

export function portOf(channel: Channel): Port {
  checkChannel(channel)
  const send = (bytes: Uint8Array<ArrayBuffer>) =>
    'send' in channel ? channel.send(bytes) : channel.postMessage(bytes)
  const given = (channel as { maxMessageSize?: number }).maxMessageSize ?? Infinity
  const maxMessageSize = given === Infinity ? given : wholeNumber('maxMessageSize', given, 64, Number.MAX_SAFE_INTEGER)
  const plain = {
    send,
    maxMessageSize,
    isOpen: () => true,
    backlog: () => ('bufferedAmount' in channel ? (channel.bufferedAmount ?? 0) : 0),
    pace: () => Infinity,
  }
  if (!('subscribe' in channel)) {
    return {
      ...plain,
      maxMessageSize: Math.min(maxMessageSize, 'ordered' in channel ? DATA_CHANNEL_MESSAGE : Infinity),
      isOpen: () => !('readyState' in channel) || [undefined, 1, 'open'].includes(channel.readyState),
      listen: (...listeners) => listen(channel, ...listeners),
    }
  }
  return {
    ...plain,
    ...channel.roomTraits,
    listen(hear, opened, closed) {
      const stops = [channel.roomTraits?.watch?.(opened, closed), channel.subscribe(hear)]
      return () => stops.forEach((stop) => stop?.())
    },
  }
}

export function isConnecting(channel: Channel): boolean {
  return 'readyState' in channel && [0, 'connecting'].includes(channel.readyState!)
}

function checkChannel(channel: Channel): void {
  if ('nsp' in object('channel', channel) && !('subscribe' in channel)) {
    const adapter =
      "{ send: (bytes) => socket.emit('terrain', bytes), " +
      "subscribe: (hear) => (socket.on('terrain', hear), () => socket.off('terrain', hear)), maxMessageSize: 500_000 }"
    throw new TerrainError('invalid-argument', `A Socket.IO socket is no WebSocket. At both ends, pass ${adapter}.`)
  }
  if ('sendBytes' in channel && !('subscribe' in channel)) {
    const remedy = 'Use roomChannel and hostRoom, from react-destructible-terrain/colyseus.'
    throw new TerrainError('invalid-argument', `A Colyseus room or client is no channel. ${remedy}`)
  }
  if (!(('send' in channel || 'postMessage' in channel) && ('subscribe' in channel || 'addEventListener' in channel))) {
    throw invalid('channel', 'a WebSocket, a MessagePort, or an object with send and subscribe', channel)
  }
  const { ordered, maxRetransmits, maxPacketLifeTime } = channel as Partial<RTCDataChannel>
  if (ordered === false || (maxRetransmits ?? maxPacketLifeTime ?? null) !== null) {
    const remedy = 'Pass one that was made without ordered, maxRetransmits and maxPacketLifeTime.'
    throw new TerrainError('invalid-argument', `This data channel may lose or reorder messages. ${remedy}`)
  }
}

function listen(
  channel: Extract<Channel, MessageTarget>,
  hear: (data: unknown) => void,
  open: () => void,
  close: () => void,
) {
  // A browser would deliver Blobs, which cannot be read in order.
  if ('binaryType' in channel && channel.binaryType === 'blob') channel.binaryType = 'arraybuffer'
  const listeners = { message: (event: object) => hear((event as MessageEvent).data), open, close }
  const types = ['message', 'open', 'close'] as const
  for (const type of types) channel.addEventListener(type, listeners[type])
  if ('start' in channel) channel.start?.()
  return () => types.forEach((type) => channel.removeEventListener(type, listeners[type]))
}
