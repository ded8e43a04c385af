import { asNumber, type FileEntry } from '../files/FileEntry.js'
import { MAX_NUMBER } from '../limits.js'
import { COMPRESSIONS, fromBase64, unpack } from './unpack.js'

/** A rectangle of a layer's cells: all of them, or one of an infinite map's chunks. Its numbers count cells. */
export interface CellBlock {
  column: number
  row: number
  columns: number
  rows: number
  entry: FileEntry
}

/** Unpacks nothing. */
export function blocksOf(layer: FileEntry, isInfinite: boolean): CellBlock[] {
  const { data } = layer.values
  const isBlank = typeof data === 'string' ? data.trim() === '' : !Array.isArray(data) || data.length === 0
  const entries = layer.has('chunks') || (isInfinite && isBlank) ? layer.children('chunks') : [layer]
  return entries.map((entry) => ({
    column: entry.whole('x', -MAX_NUMBER, 0, MAX_NUMBER),
    row: entry.whole('y', -MAX_NUMBER, 0, MAX_NUMBER),
    columns: entry.whole('width', 0),
    rows: entry.whole('height', 0),
    entry,
  }))
}

/** Row by row, each cell's global tile ID with its flips. */
export function readCells({ columns, rows, entry }: CellBlock, layer: FileEntry): Uint32Array {
  const count = columns * rows
  const checkLength = (length: number) => {
    if (length !== count) throw entry.problem(`its data has ${length} cells, but ${columns}×${rows} make ${count}.`)
  }
  const { data } = entry.values
  if (typeof data === 'string' && layer.choice('encoding', ['csv', 'base64']) === 'base64') {
    const packed = fromBase64(data, entry)
    const isPacked = layer.text('compression', '') !== ''
    const bytes = isPacked ? unpack(packed, layer.choice('compression', COMPRESSIONS), 4 * count, entry) : packed
    checkLength(bytes.length / 4)
    const view = new DataView(bytes.buffer, bytes.byteOffset)
    return new Uint32Array(count).map((_, i) => view.getUint32(4 * i, true))
  }
  const values = typeof data === 'string' ? data.trim().replace(/,$/, '').split(',') : entry.list('data')
  checkLength(values.length)
  return new Uint32Array(count).map((_, i) => {
    const gid = asNumber(values[i])
    if (typeof gid === 'number' && gid === gid >>> 0) return gid
    throw entry.wrong(`the cell at column ${i % columns}, row ${Math.floor(i / columns)}`, "a tile's ID", values[i])
  })
}
