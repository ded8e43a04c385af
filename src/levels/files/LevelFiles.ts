import { TerrainError } from '../../core/errors.js'
import type { Pixels } from '../../core/image/pixels.js'
import { decodePng } from '../../core/image/png/decodePng.js'
import { isPng, readPngFile } from '../../core/image/png/file.js'
import { checkCount } from '../../core/limits.js'
import { MAX_FILE_BYTES, MAX_FILES, MAX_IMAGE_PIXELS } from '../limits.js'
import { fetchBytes } from './fetchBytes.js'
import { resolveAddress } from './resolveAddress.js'

/** Gives the bytes of the file at a URL or a path. */
export type ReadFile = (url: string) => Uint8Array | ArrayBuffer | Promise<Uint8Array | ArrayBuffer>

export interface FileName {
  address: string
  /** For messages: the file, and who asked for it. */
  label: string
}

export interface TextFile extends FileName {
  text: string
}

const quoted = (address: string) => `"${address.length > 300 ? `${address.slice(0, 60)}…` : address}"`

/** Reads the files of one level. */
export class LevelFiles {
  readonly #read: ReadFile | undefined
  readonly #images = new Map<string, Promise<Pixels>>()
  #count = 0
  #pixels = 0

  constructor(read: ReadFile | undefined) {
    this.#read = read
  }

  /** The file that the user asked for. */
  first(address: string): FileName {
    return { address, label: quoted(address) }
  }

  /** A file that another one names. `kind` is what it should be, such as `tileset`. */
  named(kind: string, name: string, by: FileName): FileName {
    const address = resolveAddress(name, by.address, !this.#read)
    return { address, label: `${quoted(address)} (the ${kind} that ${quoted(by.address)} asks for)` }
  }

  async text(file: FileName): Promise<TextFile> {
    const bytes = await this.#bytes(file)
    let text: string
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    } catch (cause) {
      throw new TerrainError('corrupt-data', `${file.label} is not UTF-8 text. Save it from the editor.`, { cause })
    }
    if (text.trim() === '') throw new TerrainError('corrupt-data', `${file.label} is empty.`)
    refuseWebPage(file, text)
    return { ...file, text }
  }

  /** Each is read once. */
  image(file: FileName): Promise<Pixels> {
    let image = this.#images.get(file.address)
    if (!image) this.#images.set(file.address, (image = this.#bytes(file).then((bytes) => this.decode(file, bytes))))
    return image
  }

  async decode(file: FileName, bytes: Uint8Array): Promise<Pixels> {
    if (!isPng(bytes)) {
      refuseWebPage(file, new TextDecoder().decode(bytes.subarray(0, 256)))
      throw new TerrainError(
        'invalid-image',
        `${file.label} is not a PNG. Export it as one, and use that in the editor.`,
      )
    }
    try {
      const { width, height } = readPngFile(bytes)
      this.#pixels += width * height
      checkCount("pixels in the level's images", this.#pixels, MAX_IMAGE_PIXELS, 'Use fewer or smaller tilesets.')
      return await decodePng(bytes)
    } catch (error) {
      throw error instanceof TerrainError ? new TerrainError(error.code, `${file.label}: ${error.message}`) : error
    }
  }

  async #bytes({ address, label }: FileName): Promise<Uint8Array> {
    checkCount('files in the level', ++this.#count, MAX_FILES, 'Pack its images into a tileset.')
    const read = this.#read ?? ((url) => fetchBytes(url, MAX_FILE_BYTES))
    let given: unknown
    try {
      given = await read(address)
    } catch (cause) {
      const hint = !this.#read && cause instanceof TypeError ? ' For a file on disk, pass the option read.' : ''
      const reason = cause instanceof Error ? cause.message : String(cause)
      throw new TerrainError('load-failed', `${label} could not be read: ${reason}.${hint}`, { cause })
    }
    const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given
    if (!ArrayBuffer.isView(bytes)) {
      const got = bytes === undefined || bytes === null ? 'nothing' : `a value of type ${typeof bytes}`
      throw new TerrainError('load-failed', `${label} could not be read: read gave ${got}, and must give bytes.`)
    }
    checkCount(`bytes in ${label}`, bytes.byteLength, MAX_FILE_BYTES, 'Split the level, or compress its layers.')
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  }
}

function refuseWebPage({ label }: FileName, text: string): void {
  if (!/^\s*<(!doctype html|html)/i.test(text)) return
  const hint = 'A dev server often answers a wrong path with its index page; check the address.'
  throw new TerrainError('load-failed', `${label} is an HTML page. ${hint}`)
}
