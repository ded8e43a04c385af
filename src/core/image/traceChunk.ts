import { padBounds, scaleBounds, type Bounds } from '../geometry/bounds.js'
import { rectangleRing, type Region } from '../geometry/ring.js'
import { simplifyRing } from '../geometry/simplify.js'
import { onBorder } from '../land/borders.js'
import { AIR, pristineChunk, type Chunk } from '../land/chunk.js'
import { fitToChunk } from '../land/fit.js'
import { UNITS } from '../units.js'
import { Band } from './Band.js'
import { contours } from './contours.js'
import type { BytePlane } from './BytePlane.js'
import { LabelPatch } from './LabelPatch.js'
import type { Planes } from './planes.js'

/** Below half the width of a diagonal one-pixel rope, so that its two sides never meet. */
const TOLERANCE = 0.3 * UNITS

/** Traces the chunk in one `column` of a band of `coverage`. `bounds` is in clip units. */
export function traceChunk({ coverage, labels }: Planes, band: Band, column: number, bounds: Bounds): Chunk {
  const land = trace(band, column, bounds)
  if (land.length === 0) return AIR
  return pristineChunk(land, labels ? traceMaterials(coverage, labels, bounds) : [])
}

function traceMaterials(coverage: BytePlane, labels: BytePlane, bounds: Bounds): Chunk['materials'] {
  const pixels = scaleBounds(bounds, 1 / UNITS)
  // Tracing reads one pixel around the chunk, and spreading one more.
  const patch = new LabelPatch(coverage, labels, padBounds(pixels, 2))
  return patch.present.flatMap((label) => {
    if (label === 0) return []
    if (patch.present.length === 1) return [{ label, region: [rectangleRing(bounds)] }]
    const band = new Band(patch.spread(label), pixels.minX, pixels.maxX)
    const region = trace(band.read(pixels.minY, pixels.maxY), 0, bounds)
    return region.length === 0 ? [] : [{ label, region }]
  })
}

function trace(band: Band, column: number, bounds: Bounds): Region {
  const pinned = (x: number, y: number) => onBorder(bounds, x, y)
  const rings = contours(band, bounds, band.entries[column]).map((ring) => simplifyRing(ring, TOLERANCE, pinned))
  return fitToChunk(rings, bounds)
}
