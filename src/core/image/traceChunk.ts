import { padBounds, scaleBounds, type Bounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'
import { cleanRing, rectangleRing, type Region, type Ring } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { AIR, pristineChunk, snapToBorder, type Chunk } from '../land/chunk.js'
import { CHUNK_PIXELS, UNITS } from '../units.js'
import { contours } from './contours.js'
import { coverageAt, forEachCrossing, SOLID, type Field } from './field.js'
import type { Planes } from './planes.js'

/** Below half the width of a diagonal one-pixel rope, so that its two sides never meet. */
const TOLERANCE = 0.3 * UNITS

/** How far to either side a one-pixel step is spread out. */
const RAMP = 8 * UNITS

/** The label of air: later than every material. */
const NO_LAND = 255

/** For each chunk of a row of chunks, the `entries` that `contours` takes. `band` is in clip units. */
export function entriesIn(field: Field, band: Bounds): (number[] | null)[] {
  const { minX, minY, maxX, maxY } = scaleBounds(band, 1 / UNITS)
  const entries = new Array<number[] | null>(Math.ceil((maxX - minX) / CHUNK_PIXELS)).fill(null)
  const chunkOf = (x: number) => clamp(Math.floor((x - minX) / CHUNK_PIXELS), 0, entries.length - 1)
  for (let y = Math.max(field.bounds.minY, minY - 1); y < Math.min(field.bounds.maxY, maxY + 1); y++) {
    forEachCrossing(field, y, (x, intoLand) => {
      entries[chunkOf(x - 1)] ??= []
      const own = (entries[chunkOf(x)] ??= [])
      if (intoLand && x >= minX && x < maxX && y >= minY && y < maxY) own.push(x, y)
    })
  }
  return entries
}

/** `bounds` is in clip units. */
export function traceChunk({ coverage, labels }: Planes, bounds: Bounds, entries: number[] | null): Chunk {
  const land = trace(coverage, bounds, entries)
  if (land.length === 0) return AIR
  return pristineChunk(land, labels ? traceMaterials(coverage, labels, bounds) : [])
}

function trace(field: Field, bounds: Bounds, entries: number[] | null): Region {
  const pinned = (x: number, y: number) => onBorder(bounds, x, y)
  const rings = contours(field, bounds, entries).map((ring) =>
    simplifyRing(spreadSteps(ring, pinned), TOLERANCE, pinned),
  )
  return snapToBorder(rings, bounds)
}

/** A gentle slope with no anti-aliasing is a staircase. This turns each lone step into a ramp, so balls roll on it. */
function spreadSteps(ring: Ring, pinned: (x: number, y: number) => boolean): Ring {
  const spread = ring.slice()
  for (let i = 0; i < ring.length; i += 2) {
    const j = (i + 2) % ring.length
    if (Math.abs(ring[j] - ring[i]) !== UNITS || Math.abs(ring[j + 1] - ring[i + 1]) !== UNITS) continue
    if (pinned(ring[i], ring[i + 1]) || pinned(ring[j], ring[j + 1])) continue
    const h = (i + ring.length - 2) % ring.length
    const k = (j + 2) % ring.length
    for (const axis of [0, 1]) {
      const level = ring[h + 1 - axis] === ring[i + 1 - axis] && ring[j + 1 - axis] === ring[k + 1 - axis]
      const before = ring[i + axis] - ring[h + axis]
      const after = ring[k + axis] - ring[j + axis]
      if (!level || before * after <= 0) continue
      const reach = Math.sign(before) * Math.min(RAMP, Math.abs(before) >> 1, Math.abs(after) >> 1)
      spread[i + axis] -= reach
      spread[j + axis] += reach
    }
  }
  return cleanRing(spread)
}

/** Each layer spreads a pixel into the air and under later layers, so no hairline of soil shows along its edge. */
function traceMaterials(coverage: Field, labelField: Field, bounds: Bounds): Chunk['materials'] {
  // Tracing reads one pixel around the chunk, and spreading one more.
  const patch = padBounds(scaleBounds(bounds, 1 / UNITS), 2)
  const columns = patch.maxX - patch.minX
  const labels = new Uint8Array(columns * (patch.maxY - patch.minY))
  const seen = new Uint8Array(NO_LAND + 1)
  for (let y = patch.minY, i = 0; y < patch.maxY; y++) {
    for (let x = patch.minX; x < patch.maxX; x++, i++) {
      seen[(labels[i] = coverageAt(coverage, x, y) >= SOLID ? coverageAt(labelField, x, y) : NO_LAND)] = 1
    }
  }
  const present = [...seen.keys()].filter((label) => seen[label] && label !== NO_LAND)

  return present.flatMap((label) => {
    if (label === 0) return []
    if (present.length === 1) return [{ label, region: [rectangleRing(bounds)] }]
    const values = new Uint8Array(labels.length)
    for (let i = 0; i < labels.length; i++) {
      if (labels[i] !== label) continue
      values[i] = 255
      const column = i % columns
      for (let line = i - columns; line <= i + columns; line += columns) {
        for (let j = column > 0 ? line - 1 : line; j <= (column < columns - 1 ? line + 1 : line); j++) {
          if (j >= 0 && j < labels.length && labels[j] > label) values[j] = 255
        }
      }
    }
    const field: Field = { bounds: patch, values, stride: 1 }
    const region = trace(field, bounds, entriesIn(field, bounds)[0])
    return region.length === 0 ? [] : [{ label, region }]
  })
}
