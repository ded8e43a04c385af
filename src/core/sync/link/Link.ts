import { TerrainError } from '../../errors.js'
import type { Message } from '../messages.js'
import { guard } from '../mistakes.js'
import { after } from '../timer.js'
import { portOf, type Channel, type Port } from './channel.js'
import { Assembler, split } from './parts.js'

export interface LinkEvents {
  message(message: Message): void
  /** Also each time that a socket has reconnected by itself. */
  opened?(): void
  closed(): void
  /** Something could not be read, or could not be sent. */
  failed(error: TerrainError): void
  /** The game's own code threw, and the link goes on. This must not throw. */
  threw(error: TerrainError): void
}

/** Our messages over a channel. The channel itself is the user's, and is never closed. */
export class Link {
  readonly port: Port
  /** The most messages to send in a second. */
  pace = Infinity
  readonly #assembler: Assembler
  readonly #stop: () => void
  #isAttached = true
  #waiting: Uint8Array<ArrayBuffer>[] = []
  #second = { began: -Infinity, sent: 0 }
  #cancelWait?: () => void
  /** A room may hand over what it has buffered while we subscribe, which is before the caller has its link. */
  #early: unknown[] | null = []

  constructor(
    channel: Channel,
    maxLength: number,
    private readonly events: LinkEvents,
  ) {
    this.port = portOf(channel)
    this.#assembler = new Assembler(maxLength)
    const afresh = (tell: () => void) => () => {
      this.#assembler.forget()
      this.#waiting = []
      this.guard(tell)
    }
    this.#stop = this.port.listen(
      (data) => this.guard(() => this.#hear(data)),
      afresh(() => events.opened?.()),
      afresh(() => events.closed()),
    )
    if (this.#early!.length > 0) queueMicrotask(() => this.#catchUp())
    else this.#catchUp()
  }

  /** While the channel is not open, nothing is sent or kept. */
  send(bytes: Uint8Array<ArrayBuffer>): void {
    if (!this.#isAttached || !this.port.isOpen()) return
    for (const part of split(bytes, this.port.maxMessageSize)) this.#waiting.push(part)
    if (!this.#cancelWait) this.#drain()
  }

  detach(): void {
    const wasAttached = this.#isAttached
    this.#isAttached = false
    this.#waiting = []
    this.#cancelWait?.()
    if (wasAttached) this.guard(this.#stop)
  }

  /** Runs what a listener or a timer has to do, which may reach the game's own code. */
  guard<Result>(act: () => Result): Result | undefined {
    return guard('A callback', act, this.events.threw)
  }

  #drain(): void {
    this.#cancelWait = undefined
    const now = performance.now()
    if (now >= this.#second.began + 1000) this.#second = { began: now, sent: 0 }
    while (this.#waiting.length > 0 && this.#second.sent++ < this.pace) this.#transmit(this.#waiting.shift()!)
    if (this.#waiting.length > 0)
      this.#cancelWait = after(this.#second.began + 1000 - now, () => this.guard(() => this.#drain()))
  }

  #transmit(bytes: Uint8Array<ArrayBuffer>): void {
    try {
      this.port.send(bytes)
    } catch (cause) {
      const wasAttached = this.#isAttached
      this.detach()
      const what = `The channel could not send ${bytes.length} bytes: ${cause instanceof Error ? cause.message : cause}`
      const remedy = 'If it takes only so many at once, pass { send, subscribe, maxMessageSize }.'
      if (wasAttached)
        this.events.failed(new TerrainError('load-failed', `${what.replace(/\.$/, '')}. ${remedy}`, { cause }))
    }
  }

  #hear(data: unknown): void {
    if (this.#early) return void this.#early.push(data)
    // Text and objects are left for the game's own messages.
    if (!this.#isAttached || !(data instanceof ArrayBuffer || ArrayBuffer.isView(data))) return
    let message
    try {
      message = this.#assembler.take(data as Uint8Array)
    } catch (error) {
      if (!(error instanceof TerrainError)) throw error
      this.events.failed(error)
    }
    if (message) this.events.message(message)
  }

  #catchUp(): void {
    const held = this.#early ?? []
    this.#early = null
    for (const data of held) this.guard(() => this.#hear(data))
  }
}
