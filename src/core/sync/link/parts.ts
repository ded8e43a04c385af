// Messages that are too long for their channel.
import { TerrainError } from '../../errors.js'
import { ByteWriter } from '../../state/bytes.js'
import { readMessage, writeMessage, type Message } from '../messages.js'

/** The most that a part's own fields take. */
const HEADER = 16

/** A channel takes 64 bytes or more, so only the last part can be shorter than this. */
const SHORTEST = 64 - HEADER

export function split(bytes: Uint8Array<ArrayBuffer>, maxSize: number): Uint8Array<ArrayBuffer>[] {
  if (bytes.length <= maxSize) return [bytes]
  const size = maxSize - HEADER
  const count = Math.ceil(bytes.length / size)
  return Array.from({ length: count }, (_, index) =>
    writeMessage({
      type: 'part',
      index,
      last: Number(index === count - 1),
      bytes: bytes.subarray(index * size, (index + 1) * size),
    }),
  )
}

/** Reads messages, whether they come whole or in parts. */
export class Assembler {
  #held?: { bytes: ByteWriter; count: number; length: number }

  constructor(private readonly maxLength: number) {}

  /** Returns a message once it is whole. A part whose beginning was missed comes back as it is. */
  take(bytes: Uint8Array | ArrayBuffer): Message | undefined {
    const message = readMessage(bytes, this.maxLength)
    const held = this.#held ?? { bytes: new ByteWriter(), count: 0, length: 0 }
    this.#held = undefined
    if (message.type !== 'part' || message.index !== held.count++) return message
    if (!message.last && message.bytes.length < SHORTEST) return message
    if ((held.length += message.bytes.length) > this.maxLength) {
      throw new TerrainError('limit-exceeded', `This message has more than the limit of ${this.maxLength} bytes.`)
    }
    held.bytes.raw(message.bytes)
    if (message.last) return readMessage(held.bytes.finish(0), this.maxLength)
    this.#held = held
  }

  forget(): void {
    this.#held = undefined
  }
}
