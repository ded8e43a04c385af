import { tooNew } from '../edit/edit.js'
import { TerrainError } from '../errors.js'
import {
  changedChunks,
  emptyLand,
  featuresOf,
  filledChunks,
  filledKeys,
  isEndless,
  withChunks,
  withFeatures,
  withStored,
  type Land,
} from '../land/land.js'
import { checkMapSize, MAX_KINDS, MAX_SAVE_BYTES } from '../limits.js'
import type { NamedMaterial, Rules } from '../rules.js'
import { ByteReader, ByteWriter } from './bytes.js'
import { readChunks, writeChunks } from './chunkBytes.js'
import { checkSaveSize, unwrapSave } from './levelSave.js'
import { BEHAVIOURS, readRules, rulesBytes } from './rulesBytes.js'
import type { SavedState, State } from './state.js'

const MAGIC = [0x52, 0x44, 0x54, 0x53]
const SAVE_VERSION = 2
const CHECK_BYTES = 4

/** A size as it is stored, where 0 stands for no end. */
export const storedSide = (side: number) => (side === Infinity ? 0 : side)

export function writeSave({ rules, start, land }: State): Uint8Array<ArrayBuffer> {
  const { uncut, lakes } = featuresOf(start)
  // The oldest version that can hold it, so that earlier releases open all they could have made.
  const behaves = rules.materials.some((material) => BEHAVIOURS.some((option) => material[option]))
  const version = uncut || lakes || behaves || [start, land].some(hasVeins) ? SAVE_VERSION : 1
  const writer = new ByteWriter().raw(MAGIC).unsigned(version)
  writer.unsigned(storedSide(land.width)).unsigned(storedSide(land.height)).raw(rulesBytes(rules))
  writeChunks(writer, start, filledKeys(start))
  writeChunks(writer, land, changedChunks(start, land))
  if (version > 1 && !isEndless(land)) {
    for (const other of [uncut ?? start, lakes?.bed ?? start]) writeChunks(writer, other, changedChunks(start, other))
    writer.list([...(lakes?.kinds ?? [])], ([kind, lake]) => writeChunks(writer.text(kind), lake, filledKeys(lake)))
  }
  return checkSaveSize(writer.finish(CHECK_BYTES))
}

function hasVeins(land: Land): boolean {
  return filledChunks(land).some(({ materials }) => materials.some(({ isVein }) => isVein))
}

/**
 * Of an endless map it gives only what was edited, which a model must `adopt`. Nothing else can open such a save, so it
 * goes over to the materials of `present` if those have only been tuned or added to.
 */
export function readSave(bytes: unknown, present?: Rules): SavedState {
  const reader = new ByteReader('save', unwrapSave(bytes).save, MAX_SAVE_BYTES)
  if (!reader.raw(MAGIC.length).every((byte, i) => byte === MAGIC[i])) {
    throw new TerrainError('corrupt-data', 'These bytes are not a save. Pass what terrain.save() returned.')
  }
  const version = reader.unsigned()
  if (version > SAVE_VERSION) throw tooNew('save', version, SAVE_VERSION)
  reader.verify(CHECK_BYTES)
  const side = () => reader.unsigned() || (version > 1 ? Infinity : 0)
  const [width, height] = [side(), side()]
  reader.checked(() => checkMapSize('the saved map', width, height))
  const stored = readRules(reader)
  const empty = emptyLand(width, height)
  const isKept = ({ name }: NamedMaterial) => present!.materials.some((material) => material.name === name)
  const goesOver = present && isEndless(empty) && stored.materials.every(isKept)
  const rules = goesOver ? { ...stored, materials: present.materials } : stored
  const put = isEndless(empty) ? withStored : withChunks
  const chunks = () => readChunks(reader, empty, rules, stored)
  const [first, edited] = [put(empty, chunks()), chunks()]
  let start = first
  if (version > 1 && !isEndless(empty)) {
    const [uncut, bed] = [put(first, chunks()), put(first, chunks())]
    const kinds = new Map(reader.list(() => [reader.text(), put(empty, chunks())] as const, MAX_KINDS))
    start = withFeatures(first, {
      uncut: uncut === first ? undefined : uncut,
      lakes: kinds.size > 0 ? { kinds, bed } : undefined,
    })
  }
  reader.end()
  return { rules, stored, start, land: put(start, edited) }
}
