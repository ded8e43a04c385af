import { padBounds, scaleBounds, type Bounds } from '../geometry/bounds.js'
import { cleanRing, rectangleRing, type Region, type Ring } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { AIR, pristineChunk, snapToBorder, type Chunk } from '../land/chunk.js'
import { UNITS } from '../units.js'
import { Band } from './Band.js'
import { contours } from './contours.js'
import { coverageAt, SOLID, type Field } from './field.js'
import type { Planes } from './planes.js'

/** Below half the width of a diagonal one-pixel rope, so that its two sides never meet. */
const TOLERANCE = 0.3 * UNITS

/** How far to either side a one-pixel step is spread out. */
const RAMP = 8 * UNITS

/** The label of air: later than every material. */
const NO_LAND = 255

/** Traces the chunk in one `column` of a band of `coverage`. `bounds` is in clip units. */
export function traceChunk({ coverage, labels }: Planes, band: Band, column: number, bounds: Bounds): Chunk {
  const land = trace(band, column, bounds)
  if (land.length === 0) return AIR
  return pristineChunk(land, labels ? traceMaterials(coverage, labels, bounds) : [])
}

function trace(band: Band, column: number, bounds: Bounds): Region {
  const pinned = (x: number, y: number) => onBorder(bounds, x, y)
  const rings = contours(band, bounds, band.entries[column]).map((ring) =>
    simplifyRing(spreadSteps(ring, pinned), TOLERANCE, pinned),
  )
  return snapToBorder(rings, bounds)
}

/** A gentle slope with no anti-aliasing is a staircase. This turns each lone step into a ramp, so balls roll on it. */
function spreadSteps(ring: Ring, pinned: (x: number, y: number) => boolean): Ring {
  let spread: number[] | undefined
  for (let i = 0; i < ring.length; i += 2) {
    const j = i + 2 === ring.length ? 0 : i + 2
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
      spread ??= ring.slice()
      spread[i + axis] -= reach
      spread[j + axis] += reach
    }
  }
  return spread ? cleanRing(spread) : ring
}

/** Each layer spreads a pixel into the air and under later layers, so no hairline of soil shows along its edge. */
function traceMaterials(coverage: Field, labelField: Field, bounds: Bounds): Chunk['materials'] {
  const pixels = scaleBounds(bounds, 1 / UNITS)
  // Tracing reads one pixel around the chunk, and spreading one more.
  const patch = padBounds(pixels, 2)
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
    const band = new Band({ bounds: patch, values, stride: 1 }, pixels.minX, pixels.maxX)
    const region = trace(band.read(pixels.minY, pixels.maxY), 0, bounds)
    return region.length === 0 ? [] : [{ label, region }]
  })
}
