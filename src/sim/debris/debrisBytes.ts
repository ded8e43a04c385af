import { determinant, type Affine } from '../../core/geometry/affine.js'
import { filledKeys, onlyChunks } from '../../core/land/land.js'
import { MAX_COORDINATE, MAX_SAVE_BYTES } from '../../core/limits.js'
import { ByteReader, ByteWriter } from '../../core/state/bytes.js'
import { readChunks, writeChunks } from '../../core/state/chunkBytes.js'
import type { SavedState } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import type { DebrisRecord, PieceRecord } from './PieceRecord.js'

export function writeDebris({ pieces, nextId }: DebrisRecord): Uint8Array {
  const writer = new ByteWriter().unsigned(nextId)
  writer.list(pieces, ({ id, land, pivot, toMap, velocity, spin }) => {
    writer.unsigned(id)
    for (const value of [pivot.x, pivot.y, ...toMap, velocity.x, velocity.y, spin]) writer.float(value)
    writeChunks(writer, land, filledKeys(land))
  })
  return writer.finish(0)
}

/** `state` is that of the save that holds these bytes. */
export function readDebris(bytes: Uint8Array, { land: map, rules, stored }: SavedState): DebrisRecord {
  const reader = new ByteReader('save', bytes, MAX_SAVE_BYTES)
  const number = () => {
    const value = reader.float()
    if (!(Math.abs(value) <= MAX_COORDINATE * UNITS)) throw reader.corrupt('a piece of debris has no place')
    return value
  }
  const point = () => ({ x: number(), y: number() })
  const nextId = reader.unsigned()
  const ids = new Set<number>()
  const pieces = reader.list((): PieceRecord => {
    const id = reader.unsigned(nextId - 1)
    const pivot = point()
    const toMap: Affine = [number(), number(), number(), number(), number(), number()]
    const [velocity, spin] = [point(), number()]
    const chunks = readChunks(reader, map, rules, stored)
    const land = onlyChunks(map, chunks)
    if (!(land.area * Math.abs(determinant(toMap)) > 0)) throw reader.corrupt('a piece of debris has no land')
    if (ids.size === ids.add(id).size) throw reader.corrupt('a piece of debris is there twice')
    return { id, land, pivot, toMap, velocity, spin }
  })
  reader.end()
  if (pieces.length > 0 && !rules.detach) throw reader.corrupt('it has debris, but land that never falls')
  return { pieces, nextId }
}
