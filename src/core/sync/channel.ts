import { invalid, object } from '../arguments.js'

/** The listening half of a `WebSocket`, an `RTCDataChannel` or a `MessagePort`. */
interface Listenable {
  addEventListener(type: 'message' | 'close' | 'open', listener: (event: object) => void): void
  removeEventListener(type: 'message' | 'close' | 'open', listener: (event: object) => void): void
}

/**
 * Anything that carries bytes reliably and in order: a `WebSocket` (the browser's or the `ws` package's), a
 * `MessagePort`, or your own `send` and `subscribe` over a game server's room.
 */
export type Channel =
  | {
      send(bytes: Uint8Array<ArrayBuffer>): void
      subscribe(listener: (bytes: Uint8Array | ArrayBuffer) => void): () => void
    }
  | (Listenable & {
      send(bytes: Uint8Array<ArrayBuffer>): void
      readyState?: number | string
      binaryType?: string
      bufferedAmount?: number
    })
  | (Listenable & { postMessage(bytes: Uint8Array<ArrayBuffer>): void; start?(): void })

export interface Link {
  /** Never throws: a channel that cannot send counts as closed. */
  send(bytes: Uint8Array<ArrayBuffer>): void
  /** The bytes that the channel has not sent yet, where it says. */
  backlog(): number
  /** Stops listening. The channel itself is the caller's, and stays open. */
  detach(): void
}

export function link(channel: Channel, receive: (bytes: Uint8Array | ArrayBuffer) => void, closed: () => void): Link {
  const transmit = 'send' in object('channel', channel) ? 'send' : 'postMessage'
  if (!(transmit in channel && ('subscribe' in channel || 'addEventListener' in channel))) {
    throw invalid('channel', 'a WebSocket, a MessagePort, or an object with send and subscribe', channel)
  }
  let attached = true
  let waiting: Uint8Array<ArrayBuffer>[] | null =
    'readyState' in channel && [0, 'connecting'].includes(channel.readyState!) ? [] : null

  const send = (bytes: Uint8Array<ArrayBuffer>) => {
    if (!attached) return
    if (waiting) return void waiting.push(bytes)
    try {
      if ('send' in channel) channel.send(bytes)
      else channel.postMessage(bytes)
    } catch {
      closed()
    }
  }
  const opened = () => {
    const queued = waiting ?? []
    waiting = null
    queued.forEach(send)
  }
  // A room may hand over what it has buffered while we subscribe, which is before the caller has its link.
  let early: unknown[] | null = []
  const hear = (data: unknown) => {
    if (early) early.push(data)
    // Text and objects are left for the game's own messages.
    else if (attached && (data instanceof ArrayBuffer || ArrayBuffer.isView(data))) receive(data as Uint8Array)
  }
  const catchUp = () => {
    const held = early ?? []
    early = null
    held.forEach(hear)
  }

  const unsubscribe = 'subscribe' in channel ? channel.subscribe(hear) : listen(channel, hear, opened, closed)
  if (early.length > 0) queueMicrotask(catchUp)
  else catchUp()
  return {
    send,
    backlog: () => ('bufferedAmount' in channel ? (channel.bufferedAmount ?? 0) : 0),
    detach() {
      if (attached) unsubscribe()
      attached = false
    },
  }
}

function listen(
  channel: Extract<Channel, Listenable>,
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
