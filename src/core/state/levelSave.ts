// A handle's save: a plain save, and beside it the parts of a running level. See docs/formats.md.
import { tooNew } from '../edit/edit.js'
import { checkCount, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter, toBytes } from './bytes.js'

const MAGIC = [0x52, 0x44, 0x54, 0x4c]
const LEVEL_VERSION = 1
const CHECK_BYTES = 4

/** The bytes of each part, by its name. */
type SavedParts = ReadonlyMap<string, Uint8Array>

export function wrapSave(save: Uint8Array, parts: SavedParts): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter().raw(MAGIC).unsigned(LEVEL_VERSION).block(save)
  const bytes = writer.list([...parts], ([name, part]) => writer.text(name).block(part)).finish(CHECK_BYTES)
  return checkSaveSize(bytes)
}

/** A plain save comes back as it is, with no parts. */
export function unwrapSave(given: unknown): { save: Uint8Array; parts: SavedParts | null } {
  const bytes = toBytes(given)
  if (!MAGIC.every((byte, i) => byte === bytes[i])) return { save: bytes, parts: null }
  const reader = new ByteReader('save', bytes, MAX_SAVE_BYTES)
  reader.raw(MAGIC.length)
  const version = reader.unsigned()
  if (version > LEVEL_VERSION) throw tooNew('save', version, LEVEL_VERSION)
  reader.verify(CHECK_BYTES)
  const save = reader.block()
  const parts = new Map(reader.list(() => [reader.text(), reader.block()] as const))
  reader.end()
  return { save, parts }
}

export function checkSaveSize(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const remedy = 'It could not be loaded again; store the edits instead.'
  checkCount('bytes in the save', bytes.length, MAX_SAVE_BYTES, remedy)
  return bytes
}
