import { isHello } from '../core/sync/messages.js'
import { MESSAGE_TYPE } from './messageType.js'
import type { RoomClient, ServerRoom } from './ServerRoom.js'

type InboxReader = (client: RoomClient, bytes: Uint8Array) => void

/** What a room's clients send to its terrain. It outlives the room's hosts, and one of them reads it at a time. */
export class RoomInbox {
  /** A client that has been answered says hello no more, so the next host is given its last one. */
  readonly #hellos = new WeakMap<RoomClient, Uint8Array>()
  #reader?: InboxReader

  constructor(private readonly room: ServerRoom<RoomClient>) {
    room.onMessageBytes(MESSAGE_TYPE, (client, bytes) => {
      if (isHello(bytes)) this.#hellos.set(client, Uint8Array.from(bytes))
      this.#reader?.(client, bytes)
    })
  }

  get isRead(): boolean {
    return this.#reader !== undefined
  }

  /** Returns a function that stops reading. */
  read(reader: InboxReader): () => void {
    this.#reader = reader
    for (const client of [...this.room.clients]) {
      const hello = this.#hellos.get(client)
      if (hello) reader(client, hello)
    }
    return () => {
      if (this.#reader === reader) this.#reader = undefined
    }
  }
}
