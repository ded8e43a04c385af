import type { Bounds } from '../geometry/bounds.js'
import { cleanRing, rectangleRing, type Ring } from '../geometry/ring.js'
import { UNITS } from '../units.js'
import { APRON, type Patch } from './patch.js'
import { SOLID } from './planes.js'

/** Samples are sums of four coverages. A tie is land, which keeps a diagonal rope whole across a seam. */
const LEVEL = 4 * SOLID - 2

/**
 * Marching squares over one chunk, giving rings in clip units. Samples lie at pixel centres and on the chunk's border.
 * Neighbours share those on the border, so their outlines meet exactly. A frame of air closes every ring.
 */
export function contours(patch: Patch, bounds: Bounds): Ring[] {
  const uniform = uniformity(patch.values)
  if (uniform !== 'mixed') return uniform === 'land' ? [rectangleRing(bounds)] : []

  const columns = patch.columns - 2 * APRON + 4
  const rows = patch.rows - 2 * APRON + 4
  const samples = sample(patch, columns, rows)
  const place = (i: number, min: number, max: number) => Math.max(min, Math.min(max, min + (i - 1.5) * UNITS))
  const visited = new Uint8Array(samples.length)
  const rings: Ring[] = []

  for (let start = columns; start < samples.length - columns; start++) {
    if (samples[start] < LEVEL || samples[start - 1] >= LEVEL || visited[start]) continue
    // Walks with a land sample on one hand and an air sample on the other.
    const ring: number[] = []
    let land = start
    let toAir = -1
    do {
      if (toAir === -1) visited[land] = 1
      const air = land + toAir
      const t = crossing(samples, land, toAir)
      const x = place(land % columns, bounds.minX, bounds.maxX)
      const y = place(Math.floor(land / columns), bounds.minY, bounds.maxY)
      ring.push(
        x + Math.round((place(air % columns, bounds.minX, bounds.maxX) - x) * t),
        y + Math.round((place(Math.floor(air / columns), bounds.minY, bounds.maxY) - y) * t),
      )
      const ahead = toAir === -1 ? -columns : toAir === -columns ? 1 : toAir === 1 ? columns : -1
      if (samples[air + ahead] >= LEVEL) {
        // Checked first, so that pixels that touch at a corner are joined.
        land = air + ahead
        toAir = -ahead
      } else if (samples[land + ahead] >= LEVEL) land += ahead
      else toAir = ahead
    } while (land !== start || toAir !== -1)
    const clean = cleanRing(ring)
    if (clean.length > 0) rings.push(clean)
  }
  return rings
}

function uniformity(values: Uint8Array): 'land' | 'air' | 'mixed' {
  // Four at a time. Only the top bit of each says whether it is land.
  const words = new Int32Array(values.buffer, 0, values.length >> 2)
  const top = 0x80808080 | 0
  const expected = values[0] >= SOLID ? top : 0
  for (let i = 0; i < words.length; i++) if ((words[i] & top) !== expected) return 'mixed'
  for (let i = 4 * words.length; i < values.length; i++) if ((values[i] ^ values[0]) & SOLID) return 'mixed'
  return expected === 0 ? 'air' : 'land'
}

function sample({ values, columns: stride }: Patch, columns: number, rows: number): Uint16Array {
  const samples = new Uint16Array(columns * rows)
  for (let row = 1; row < rows - 1; row++) {
    const line = (row + APRON - 2) * stride + APRON - 2
    const other = line + (row === 1 ? stride : row === rows - 2 ? -stride : 0)
    const at = row * columns
    for (let x = 1; x < columns - 1; x++) samples[at + x] = 2 * (values[line + x] + values[other + x])
    samples[at + 1] = (samples[at + 1] + samples[at + 2]) / 2
    samples[at + columns - 2] = (samples[at + columns - 2] + samples[at + columns - 3]) / 2
  }
  return samples
}

/** How far from a land sample towards an air sample the outline lies, from 0 to 1. */
function crossing(samples: Uint16Array, land: number, toAir: number): number {
  const t = (samples[land] - LEVEL) / (samples[land] - samples[land + toAir])
  // A rope one pixel wide keeps that width even when its alpha barely passes the threshold.
  return samples[land] > LEVEL && samples[land - toAir] < LEVEL ? Math.max(t, 0.5) : t
}
