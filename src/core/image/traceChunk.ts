import { padBounds, scaleBounds, type Bounds } from '../geometry/bounds.js'
import { rectangleRing, type Region } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { AIR, pristineChunk, type Chunk } from '../land/chunk.js'
import { fitToChunk } from '../land/fit.js'
import { UNITS } from '../units.js'
import { Band } from './Band.js'
import { contours } from './contours.js'
import { coverageAt, SOLID, type Field } from './field.js'
import type { Planes } from './planes.js'

/** Below half the width of a diagonal one-pixel rope, so that its two sides never meet. */
const TOLERANCE = 0.3 * UNITS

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
  const rings = contours(band, bounds, band.entries[column]).map((ring) => simplifyRing(ring, TOLERANCE, pinned))
  return fitToChunk(rings, bounds)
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
