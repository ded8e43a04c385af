import type { Wear } from '../land/chunk.js'
import type { ByteReader, ByteWriter } from '../state/bytes.js'
import { CHUNK_PIXELS } from '../units.js'
import { NO_RUNS } from './wear.js'

/** The rows from the first that has damage to the last. Each run is written as its step from the one before. */
export function writeWear(writer: ByteWriter, { rows }: Wear): void {
  const isWorn = (runs: readonly number[]) => runs.length > 0
  const first = rows.findIndex(isWorn)
  writer.unsigned(first).list(rows.slice(first, rows.findLastIndex(isWorn) + 1), (runs) => {
    writer.unsigned(runs.length / 2)
    for (let i = 0; i < runs.length; i += 2) writer.unsigned(runs[i] - (runs[i - 2] ?? -1) - 1).unsigned(runs[i + 1])
  })
}

export function readWear(reader: ByteReader, material: number): Wear {
  const first = reader.unsigned(CHUNK_PIXELS - 1)
  const worn = reader.list(() => {
    let x = -1
    const run = () => [(x += 1 + reader.unsigned(CHUNK_PIXELS - 2 - x)), reader.unsigned(2 ** 32 - 1)]
    return reader.list(run, CHUNK_PIXELS).flat()
  }, CHUNK_PIXELS - first)
  if (worn.flat().length === 0) throw reader.corrupt('a layer of damage is empty')
  return { material, rows: Array.from({ length: CHUNK_PIXELS }, (_, row) => worn[row - first] ?? NO_RUNS) }
}
