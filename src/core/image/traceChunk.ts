import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { cleanRing, rectangleRing, type Region, type Ring } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { AIR, pristineChunk, snapToBorder, type Chunk } from '../land/chunk.js'
import { UNITS } from '../units.js'
import { contours } from './contours.js'
import { readPatch, type Patch } from './patch.js'
import { SOLID, type Planes } from './planes.js'

/** Below half the width of a diagonal one-pixel rope, so that its two sides never meet. */
const TOLERANCE = 0.3 * UNITS

/** How far to either side a one-pixel step is spread out. */
const RAMP = 8 * UNITS

/** `bounds` is in clip units. */
export function traceChunk({ width, height, coverage, labels }: Planes, bounds: Bounds): Chunk {
  const pixels = scaleBounds(bounds, 1 / UNITS)
  const patch = readPatch(coverage, width, height, pixels)
  const land = trace(patch, bounds)
  if (land.length === 0) return AIR
  return pristineChunk(land, labels ? traceMaterials(patch, readPatch(labels, width, height, pixels), bounds) : [])
}

function trace(patch: Patch, bounds: Bounds): Region {
  const pinned = (x: number, y: number) => onBorder(bounds, x, y)
  const rings = contours(patch, bounds).map((ring) => simplifyRing(spreadSteps(ring, pinned), TOLERANCE, pinned))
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
function traceMaterials(coverage: Patch, { values: labels, columns, rows }: Patch, bounds: Bounds): Chunk['materials'] {
  const isLand = (i: number) => coverage.values[i] >= SOLID
  const seen = new Uint8Array(256)
  for (let i = 0; i < labels.length; i++) if (isLand(i)) seen[labels[i]] = 1
  const present = [...seen.keys()].filter((label) => seen[label])

  return present.flatMap((label) => {
    if (label === 0) return []
    if (present.length === 1) return [{ label, region: [rectangleRing(bounds)] }]
    const values = new Uint8Array(labels.length)
    for (let i = 0; i < labels.length; i++) {
      if (labels[i] !== label || !isLand(i)) continue
      values[i] = 255
      const column = i % columns
      for (let line = i - columns; line <= i + columns; line += columns) {
        for (let j = column > 0 ? line - 1 : line; j <= (column < columns - 1 ? line + 1 : line); j++) {
          if (j >= 0 && j < labels.length && (!isLand(j) || labels[j] > label)) values[j] = 255
        }
      }
    }
    const region = trace({ values, columns, rows }, bounds)
    return region.length === 0 ? [] : [{ label, region }]
  })
}
