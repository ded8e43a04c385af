import type { TerrainError } from '../../errors.js'
import { isConnecting, type Channel } from '../link/channel.js'
import { Link } from '../link/Link.js'
import { MAX_HOST_MESSAGE, writeMessage, type Message } from '../messages.js'
import { Greeter } from './Greeter.js'

export type Status = 'connecting' | 'live' | 'offline' | 'failed'

/** Of these, only `message` may throw. */
export interface ConnectionEvents {
  message(message: Message): void
  /** The host is to be greeted anew, and knows nothing of what was sent before. */
  restarted(): void
  status(status: Status): void
  error(error: TerrainError): void
}

/** A client's line to its host, over one channel after another. */
export class Connection {
  status: Status = 'connecting'
  readonly #greeter = new Greeter()
  #link?: Link

  constructor(private readonly events: ConnectionEvents) {}

  use(channel: Channel): void {
    const link = new Link(channel, MAX_HOST_MESSAGE, {
      message: (message) => {
        // Anything else may be meant for an earlier client on this channel.
        if (message.type === 'versions') this.#greeter.stop()
        this.events.message(message)
      },
      opened: () => this.#greet(link),
      closed: () => this.#pause('offline'),
      failed: (error) => this.fail(error),
      threw: this.events.error,
    })
    this.#link?.detach()
    this.#link = link
    if (link.port.isOpen()) this.#greet(link)
    else this.#pause(isConnecting(channel) ? 'connecting' : 'offline')
  }

  send(message: Message): void {
    this.#link?.send(writeMessage(message))
  }

  /** The level has arrived, and the host takes so many messages a second. */
  goLive(pace: number): void {
    if (!this.#link) return
    this.#link.pace = pace
    this.#setStatus('live')
  }

  /** Lets go of the channel. */
  drop(status: Status = 'offline'): void {
    this.#link?.detach()
    this.#link = undefined
    this.#pause(status)
  }

  fail(error: TerrainError): void {
    this.drop('failed')
    this.events.error(error)
  }

  #greet(link: Link): void {
    this.#pause('connecting')
    this.#greeter.start(
      (bytes) => link.send(bytes),
      (error) => {
        this.#setStatus('failed')
        this.events.error(error)
      },
    )
  }

  #pause(status: Status): void {
    this.#greeter.stop()
    this.events.restarted()
    this.#setStatus(status)
  }

  #setStatus(status: Status): void {
    if (status !== this.status) this.events.status((this.status = status))
  }
}
