import { tooNew } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import {
  changedChunks,
  emptyLand,
  filledChunks,
  filledKeys,
  uncutOf,
  withChunks,
  withUncut,
  type Land,
} from '../land/land.js'
import { checkSize, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from './bytes.js'
import { readChunks, writeChunks } from './chunkBytes.js'
import { checkSaveSize, unwrapSave } from './levelSave.js'
import { readRules, rulesBytes } from './rulesBytes.js'
import type { State } from './state.js'

const MAGIC = [0x52, 0x44, 0x54, 0x53]
const SAVE_VERSION = 2
const CHECK_BYTES = 4

export function writeSave({ rules, start, land }: State): Uint8Array<ArrayBuffer> {
  const uncut = uncutOf(start)
  // The oldest version that can hold it, so that earlier releases open all they could have made.
  const version = uncut !== start || [start, land].some(hasVeins) ? SAVE_VERSION : 1
  const writer = new ByteWriter().raw(MAGIC).unsigned(version)
  writer.unsigned(land.width).unsigned(land.height).raw(rulesBytes(rules))
  writeChunks(writer, start, filledKeys(start))
  writeChunks(writer, land, changedChunks(start, land))
  if (version > 1) writeChunks(writer, uncut, changedChunks(start, uncut))
  return checkSaveSize(writer.finish(CHECK_BYTES))
}

function hasVeins(land: Land): boolean {
  return filledChunks(land).some(({ materials }) => materials.some(({ isVein }) => isVein))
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
  const chunks = () => readChunks(reader, empty, rules.materials.length)
  const [first, edited, uncuts] = [withChunks(empty, chunks()), chunks(), version > 1 ? chunks() : undefined]
  reader.end()
  const start = uncuts?.size ? withUncut(first, withChunks(first, uncuts)) : first
  return { rules, start, land: withChunks(start, edited) }
}
