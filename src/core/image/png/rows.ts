import type { Pixels } from '../pixels.js'
import { brokenPng, type PngFile } from './file.js'

/** Undoes a row's filter in place. Both rows start with their filter byte; `step` is the bytes in a pixel. */
export function unfilter(row: Uint8Array, above: Uint8Array, step: number): void {
  const filter = row[0]
  const end = row.length
  if (filter > 4) throw brokenPng('its pixel data is damaged')
  if (filter === 0) return
  if (filter > 1) for (let i = 1; i <= step; i++) row[i] += filter === 3 ? above[i] >> 1 : above[i]
  if (filter === 1) for (let i = step + 1; i < end; i++) row[i] += row[i - step]
  else if (filter === 2) for (let i = step + 1; i < end; i++) row[i] += above[i]
  else if (filter === 3) for (let i = step + 1; i < end; i++) row[i] += (row[i - step] + above[i]) >> 1
  else for (let i = step + 1; i < end; i++) row[i] += paeth(row[i - step], above[i], above[i - step])
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner)
  const offUp = Math.abs(left - corner)
  const offCorner = Math.abs(left + up - 2 * corner)
  return offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner
}

/** Writes `count` pixels of an unfiltered row as RGBA, from pixel `first` and `step` pixels apart. */
export function writeRow(file: PngFile, row: Uint8Array, pixels: Pixels, first: number, step: number, count: number) {
  const { depth, channels, palette, colorKey } = file
  const { data, indices } = pixels
  if (depth === 8 && channels === 4 && step === 1) return data.set(row.subarray(1), 4 * first)

  const max = 2 ** depth - 1
  const sample = (n: number) => {
    if (depth === 16) return (row[1 + 2 * n] << 8) | row[2 + 2 * n]
    return (row[1 + ((n * depth) >> 3)] >> (8 - depth - ((n * depth) & 7))) & max
  }
  const byte = (n: number) => Math.round((sample(n) * 255) / max)
  for (let x = 0, at = 4 * first; x < count; x++, at += 4 * step) {
    const n = x * channels
    if (palette && indices) {
      const entry = (indices[at >> 2] = sample(n))
      // An entry that the palette lacks is opaque black.
      if (4 * entry >= palette.length) data[at + 3] = 255
      else for (let c = 0; c < 4; c++) data[at + c] = palette[4 * entry + c]
    } else if (!colorKey?.every((value, c) => value === sample(n + c))) {
      for (let c = 0; c < 3; c++) data[at + c] = byte(channels < 3 ? n : n + c)
      data[at + 3] = channels % 2 === 0 ? byte(n + channels - 1) : 255
    }
  }
}
