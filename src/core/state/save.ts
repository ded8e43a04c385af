import { tooNew } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import type { Chunk } from '../land/chunk.js'
import { changedChunks, chunkBounds, emptyLand, withChunks, type Land } from '../land/land.js'
import { checkCount, checkSize, MAX_SAVE_BYTES } from '../limits.js'
import { ByteReader, ByteWriter } from './bytes.js'
import { chunkBytes, readChunk } from './chunkBytes.js'
import { readRules, rulesBytes } from './rulesBytes.js'
import type { State } from './state.js'

const MAGIC = [0x52, 0x44, 0x54, 0x53]
const SAVE_VERSION = 1
const CHECK_BYTES = 4

export function writeSave({ rules, start, land }: State): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter().raw(MAGIC).unsigned(SAVE_VERSION)
  writer.unsigned(land.width).unsigned(land.height).raw(rulesBytes(rules))
  writeDifference(writer, emptyLand(land.width, land.height), start)
  writeDifference(writer, start, land)
  const bytes = writer.finish(CHECK_BYTES)
  checkCount(
    'bytes in the save',
    bytes.length,
    MAX_SAVE_BYTES,
    'It could not be loaded again; store the edits instead.',
  )
  return bytes
}

export function readSave(bytes: unknown): State {
  const reader = new ByteReader('save', bytes, MAX_SAVE_BYTES)
  if (!reader.raw(MAGIC.length).every((byte, i) => byte === MAGIC[i])) {
    throw new TerrainError('corrupt-data', 'These bytes are not a save. Pass what terrain.save() returned.')
  }
  const version = reader.unsigned()
  if (version > SAVE_VERSION) throw tooNew('save', version, SAVE_VERSION)
  reader.verify(CHECK_BYTES)
  const [width, height] = [reader.unsigned(), reader.unsigned()]
  reader.checked(() => checkSize('the saved map', width, height))
  const rules = readRules(reader)
  const start = readDifference(reader, emptyLand(width, height), rules.materials.length)
  const land = readDifference(reader, start, rules.materials.length)
  reader.end()
  return { rules, start, land }
}

function writeDifference(writer: ByteWriter, base: Land, land: Land): void {
  writer.list(changedChunks(base, land), (index) => {
    writer.unsigned(index).raw(chunkBytes(land.chunks[index], chunkBounds(land, index)))
  })
}

function readDifference(reader: ByteReader, base: Land, materialCount: number): Land {
  const entries = reader.list((): [number, Chunk] => {
    const index = reader.unsigned(base.chunks.length - 1)
    return [index, readChunk(reader, chunkBounds(base, index), materialCount)]
  }, base.chunks.length)
  return withChunks(base, new Map(entries))
}
