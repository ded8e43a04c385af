import { invalid } from '../arguments.js'
import { crc32 } from '../crc32.js'
import { TerrainError } from '../errors.js'

export function toBytes(value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
  if (value instanceof ArrayBuffer) return new Uint8Array(value)
  throw invalid('bytes', 'a Uint8Array or an ArrayBuffer', value)
}

/** Writes the value types of docs/formats.md. */
export class ByteWriter {
  #bytes = new Uint8Array(64)
  #length = 0

  /** Seven bits to a byte, lowest first. Arithmetic, not shifts, because values pass 32 bits. */
  unsigned(value: number): this {
    this.#reserve(8)
    let rest = value
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.#bytes[this.#length++] = 128 + (rest % 128)
    this.#bytes[this.#length++] = rest
    return this
  }

  signed(value: number): this {
    return this.unsigned(value < 0 ? -2 * value - 1 : 2 * value)
  }

  float(value: number): this {
    const view = new DataView(new ArrayBuffer(8))
    view.setFloat64(0, value, true)
    return this.raw(new Uint8Array(view.buffer))
  }

  text(value: string): this {
    return this.block(new TextEncoder().encode(value))
  }

  block(bytes: Uint8Array): this {
    return this.unsigned(bytes.length).raw(bytes)
  }

  raw(bytes: ArrayLike<number>): this {
    this.#reserve(bytes.length)
    this.#bytes.set(bytes, this.#length)
    this.#length += bytes.length
    return this
  }

  list<Item>(items: readonly Item[], write: (item: Item, index: number) => void): this {
    this.unsigned(items.length)
    items.forEach(write)
    return this
  }

  /** The bytes so far, followed by the lowest `checkBytes` of their CRC-32. */
  finish(checkBytes: number): Uint8Array<ArrayBuffer> {
    if (checkBytes > 0) this.raw(check(this.#bytes.subarray(0, this.#length), checkBytes))
    return this.#bytes.slice(0, this.#length)
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return
    const larger = new Uint8Array(2 * (this.#length + count))
    larger.set(this.#bytes)
    this.#bytes = larger
  }
}

/** Reads what `ByteWriter` wrote. It trusts nothing: no count can claim more than the bytes that are left. */
export class ByteReader {
  #bytes: Uint8Array
  #at = 0
  readonly #what: string

  constructor(what: string, bytes: unknown, maxLength: number) {
    this.#what = what
    this.#bytes = toBytes(bytes)
    if (this.#bytes.length > maxLength) {
      throw new TerrainError(
        'limit-exceeded',
        `This ${what} has ${this.#bytes.length} bytes, but the limit is ${maxLength}.`,
      )
    }
  }

  corrupt(cause: string): TerrainError {
    return new TerrainError('corrupt-data', `This ${this.#what} cannot be read: ${cause}. Use an undamaged copy.`)
  }

  /** Checks and removes what `ByteWriter.finish` added. */
  verify(checkBytes: number): void {
    const body = this.#bytes.subarray(0, Math.max(this.#at, this.#bytes.length - checkBytes))
    if (!check(body, checkBytes).every((byte, i) => byte === this.#bytes[body.length + i])) {
      throw this.corrupt('it is damaged or truncated')
    }
    this.#bytes = body
  }

  unsigned(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0
    for (let scale = 1; scale < 2 ** 56; scale *= 128) {
      if (this.#at >= this.#bytes.length) throw this.corrupt('it is truncated')
      const byte = this.#bytes[this.#at++]
      value += (byte & 127) * scale
      if (value > max) break
      if (byte < 128) return value
    }
    throw this.corrupt('a number is out of range')
  }

  signed(): number {
    const value = this.unsigned()
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2
  }

  float(): number {
    return new DataView(this.raw(8).slice().buffer).getFloat64(0, true)
  }

  text(maxBytes = 256): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.block(maxBytes))
  }

  block(maxBytes?: number): Uint8Array {
    return this.raw(this.unsigned(maxBytes))
  }

  raw(count: number): Uint8Array {
    if (this.#at + count > this.#bytes.length) throw this.corrupt('it is truncated')
    return this.#bytes.subarray(this.#at, (this.#at += count))
  }

  list<Item>(read: () => Item, max = Infinity): Item[] {
    return Array.from({ length: this.unsigned(Math.min(max, this.#bytes.length - this.#at)) }, read)
  }

  end(): void {
    if (this.#at < this.#bytes.length) throw this.corrupt('it has bytes left over')
  }

  /** Runs checks that were written for arguments, and reports a failure as damage to these bytes. */
  checked<Value>(build: () => Value): Value {
    try {
      return build()
    } catch (error) {
      const badValue = error instanceof TerrainError && error.code === 'invalid-argument'
      throw badValue ? this.corrupt(error.message.slice(0, -1)) : error
    }
  }
}

function check(bytes: Uint8Array, count: number): number[] {
  const crc = crc32(bytes)
  return Array.from({ length: count }, (_, i) => (crc >>> (8 * i)) & 255)
}
