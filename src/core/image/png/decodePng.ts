import { Unzlib } from 'fflate'
import { toBytes } from '../../state/bytes.js'
import { pacer } from '../../job.js'
import type { Pixels } from '../pixels.js'
import { brokenPng, readPngFile } from './file.js'
import { unfilter, writeRow } from './rows.js'

/** Each pass's first column and row, and the steps between them. */
const WHOLE = [[0, 0, 1, 1]]
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
]

/** Deflate expands by at most this much. */
const MAX_EXPANSION = 1032

/** Each piece is inflated in one go, so small pieces keep tasks short. */
const PIECE_BYTES = 4096

/**
 * Decodes any PNG to exactly the same bytes in Node and in every browser, which a canvas does not.
 * It works in short slices, so a page stays responsive.
 */
export async function decodePng(bytes: Uint8Array | ArrayBuffer): Promise<Pixels> {
  const file = readPngFile(toBytes(bytes))
  const { width, height, palette } = file
  const bitsPerPixel = file.depth * file.channels
  if (
    file.compressed.reduce((sum, part) => sum + part.length, 0) * MAX_EXPANSION <
    (width * height * bitsPerPixel) / 8
  ) {
    throw brokenPng('its pixel data is truncated')
  }
  const pixels: Pixels = { width, height, data: new Uint8ClampedArray(width * height * 4) }
  if (palette) Object.assign(pixels, { palette, indices: new Uint8Array(width * height) })

  const read = inflate(file.compressed)
  const breathe = pacer()
  for (const [left, top, stepX, stepY] of file.interlaced ? ADAM7 : WHOLE) {
    const count = Math.ceil((width - left) / stepX)
    let row = new Uint8Array(1 + Math.ceil((count * bitsPerPixel) / 8))
    let above = new Uint8Array(row.length)
    for (let y = top; y < height && count > 0; y += stepY) {
      read(row)
      unfilter(row, above, Math.ceil(bitsPerPixel / 8))
      writeRow(file, row, pixels, y * width + left, stepX, count)
      ;[row, above] = [above, row]
      await breathe()
    }
  }
  return pixels
}

/**
 * Returns a function that fills an array with the next bytes. It inflates only as much as is read, so data that expands
 * without end costs nothing. `DecompressionStream` would not do: browsers refuse spare bytes after the stream.
 */
function inflate(parts: readonly Uint8Array[]): (target: Uint8Array) => void {
  const pieces = piecesOf(parts)
  const ready: Uint8Array[] = []
  const stream = new Unzlib((bytes) => ready.push(bytes))
  const feed = () => {
    const piece = pieces.next()
    try {
      if (!piece.done) return stream.push(piece.value)
    } catch {
      // Reported below.
    }
    throw brokenPng('its pixel data is damaged or truncated')
  }
  return (target) => {
    for (let filled = 0; filled < target.length;) {
      while (ready.length === 0) feed()
      const taken = ready[0].subarray(0, target.length - filled)
      target.set(taken, filled)
      filled += taken.length
      if (taken.length === ready[0].length) ready.shift()
      else ready[0] = ready[0].subarray(taken.length)
    }
  }
}

function* piecesOf(parts: readonly Uint8Array[]): Generator<Uint8Array> {
  for (const part of parts)
    for (let at = 0; at < part.length; at += PIECE_BYTES) yield part.subarray(at, at + PIECE_BYTES)
}
