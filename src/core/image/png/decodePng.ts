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

/** A browser inflates each piece in one go, so small pieces keep its tasks short. */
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

  const inflated = inflate(file.compressed)
  const breathe = pacer()
  try {
    for (const [left, top, stepX, stepY] of file.interlaced ? ADAM7 : WHOLE) {
      const count = Math.ceil((width - left) / stepX)
      let row = new Uint8Array(1 + Math.ceil((count * bitsPerPixel) / 8))
      let above = new Uint8Array(row.length)
      for (let y = top; y < height && count > 0; y += stepY) {
        await inflated.read(row)
        unfilter(row, above, Math.ceil(bitsPerPixel / 8))
        writeRow(file, row, pixels, y * width + left, stepX, count)
        ;[row, above] = [above, row]
        await breathe()
      }
    }
  } finally {
    inflated.close()
  }
  return pixels
}

/** Inflates only as much as is read, so data that expands without end costs nothing. */
function inflate(parts: readonly Uint8Array[]) {
  const { readable, writable } = new DecompressionStream('deflate')
  const reader = readable.getReader()
  const writer = writable.getWriter()
  const feed = async () => {
    for (const part of parts) {
      for (let at = 0; at < part.length; at += PIECE_BYTES) await writer.write(part.slice(at, at + PIECE_BYTES))
    }
    await writer.close()
  }
  // The reader gets the same error, and reports it if it comes before the last row.
  feed().catch(() => {})

  let pending = new Uint8Array(0)
  return {
    async read(target: Uint8Array): Promise<void> {
      for (let filled = 0; filled < target.length;) {
        if (pending.length === 0) {
          const next = await reader.read().catch(() => null)
          if (!next?.value) throw brokenPng('its pixel data is damaged or truncated')
          pending = next.value
        }
        const taken = pending.subarray(0, target.length - filled)
        target.set(taken, filled)
        filled += taken.length
        pending = pending.subarray(taken.length)
      }
    },
    close: () => void reader.cancel().catch(() => {}),
  }
}
