// A patch in full for a save, and as a sketch for followers.
import { columnOf, keyOf, REACH, rowOf, type ChunkKey } from '../land/chunkKey.js'
import type { ByteReader, ByteWriter } from '../state/bytes.js'
import type { Blaze } from './Blaze.js'
import { ASH, FirePatch } from './FirePatch.js'
import { SIDE } from './fuel.js'

export function writePatch(writer: ByteWriter, patch: FirePatch): void {
  const { key, sweptAt, char } = patch
  writeKey(writer, key).unsigned(sweptAt)
  writeRuns(writer, char, ASH)
  writeRuns(
    writer,
    char.map((_, i) => Number(patch.timeAt(i) < Infinity)),
    1,
  )
  const caught = patch.times?.filter((time) => time < Infinity)
  caught?.forEach((time, i) => writer.signed(time - (i > 0 ? caught[i - 1] : sweptAt)))
}

export function readPatch(reader: ByteReader): FirePatch {
  const patch = new FirePatch(readKey(reader))
  let time = (patch.sweptAt = reader.unsigned())
  patch.char.set(readRuns(reader, SIDE * SIDE, ASH))
  readRuns(reader, SIDE * SIDE, 1).forEach((isAlight, i) => isAlight && patch.setTime(i, (time += reader.signed())))
  return patch
}

/** A sketch has blocks of 2×2 cells, each of which is one of these. */
const [WHOLE, CHARRED, ALIGHT] = [0, 1, 2]
const BLOCKS = (SIDE * SIDE) / 4
const blockOf = (index: number) => ((index >> 7) << 5) | ((index & 63) >> 1)

export function writeSketch(writer: ByteWriter, { patches }: Blaze, key: ChunkKey): void {
  const [patch, blocks] = [patches.get(key), new Uint8Array(BLOCKS)]
  patch?.char.forEach((char, i) => char > 0 && (blocks[blockOf(i)] = CHARRED))
  patch?.forEachCaught(Number.MAX_VALUE, (_x, _y, i) => (blocks[blockOf(i)] = ALIGHT))
  writeRuns(writeKey(writer, key), blocks)
}

/** A follower spreads fire by itself, and this corrects it. With no `blaze`, the sketch is passed over. */
export function followSketch(reader: ByteReader, blaze?: Blaze): void {
  const [key, blocks] = [readKey(reader), readRuns(reader, BLOCKS)]
  if (!blaze) return
  const patch = blaze.patchIn(key)
  for (let i = 0; i < SIDE * SIDE; i++) {
    const block = blocks[blockOf(i)]
    const [x, y] = [patch.x + (i & 63), patch.y + (i >> 6)]
    if (block === ALIGHT) blaze.light(x, y)
    else {
      if (patch.timeAt(i) < Infinity) blaze.putOut(x, y)
      blaze.setTime(patch, i, Infinity)
      patch.char[i] = block === WHOLE ? 0 : patch.char[i] || 200
    }
  }
  blaze.fan(patch)
  blaze.jolted.add(key)
}

function writeKey(writer: ByteWriter, key: ChunkKey): ByteWriter {
  return writer.signed(columnOf(key)).signed(rowOf(key))
}

function readKey(reader: ByteReader): ChunkKey {
  const [column, row] = [reader.signed(), reader.signed()]
  if (Math.max(Math.abs(column), Math.abs(row)) > REACH) throw reader.corrupt('a chunk is off the map')
  return keyOf(column, row)
}

/** Each run is one number: its length, and its value as the last digit in the base of `most` and 1. */
function writeRuns(writer: ByteWriter, values: ArrayLike<number>, most = ALIGHT): void {
  for (let from = 0, to = 0; from < values.length; from = to) {
    while (to < values.length && values[to] === values[from]) to++
    writer.unsigned((to - from - 1) * (most + 1) + values[from])
  }
}

function readRuns(reader: ByteReader, count: number, most = ALIGHT): Uint8Array {
  const values = new Uint8Array(count)
  for (let at = 0; at < count;) {
    const run = reader.unsigned((count - at) * (most + 1) - 1)
    values.fill(run % (most + 1), at, (at += Math.floor(run / (most + 1)) + 1))
  }
  return values
}
