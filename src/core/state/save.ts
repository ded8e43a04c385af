import { tooNew } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import { changedChunks, emptyLand, filledKeys, withChunks } from '../land/land.js'
import { checkSize, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from './bytes.js'
import { readChunks, writeChunks } from './chunkBytes.js'
import { checkSaveSize, unwrapSave } from './levelSave.js'
import { readRules, rulesBytes } from './rulesBytes.js'
import type { State } from './state.js'

const MAGIC = [0x52, 0x44, 0x54, 0x53]
const SAVE_VERSION = 1
const CHECK_BYTES = 4

export function writeSave({ rules, start, land }: State): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter().raw(MAGIC).unsigned(SAVE_VERSION)
  writer.unsigned(land.width).unsigned(land.height).raw(rulesBytes(rules))
  writeChunks(writer, start, filledKeys(start))
  writeChunks(writer, land, changedChunks(start, land))
  return checkSaveSize(writer.finish(CHECK_BYTES))
}

export function readSave(bytes: unknown): State {
  const reader = new ByteReader('save', unwrapSave(bytes).save, MAX_SAVE_BYTES)
  if (!reader.raw(MAGIC.length).every((byte, i) => byte === MAGIC[i])) {
    throw new TerrainError('corrupt-data', 'These bytes are not a save. Pass what terrain.save() returned.')
  }
  const version = reader.unsigned()
  if (version > SAVE_VERSION) throw tooNew('save', version, SAVE_VERSION)
  reader.verify(CHECK_BYTES)
  const [width, height] = [reader.unsigned(), reader.unsigned()]
  reader.checked(() => checkSize('the saved map', width, height))
  const rules = readRules(reader)
  const empty = emptyLand(width, height)
  const start = withChunks(empty, readChunks(reader, empty, rules.materials.length))
  const land = withChunks(start, readChunks(reader, empty, rules.materials.length))
  reader.end()
  return { rules, start, land }
}
