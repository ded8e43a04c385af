import { transformAll } from '../geometry/affine.js'
import { boundsTouch, padBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { evenOdd } from '../geometry/clip.js'
import { cropRing } from '../geometry/crop.js'
import { checkCrossings } from '../geometry/crossings.js'
import { clamp, length } from '../geometry/point.js'
import { cleanRegion, regionBounds, type Region, type Ring } from '../geometry/ring.js'
import { cosSin } from '../geometry/trig.js'
import { mapBounds, type Land } from '../land/land.js'
import { checkWindow } from '../land/window.js'
import { CHUNK_UNITS, UNITS } from '../units.js'
import type { Figure, Round } from './figure.js'

/** How far a side of a round figure may sag from the true curve. Small enough to look smooth at 8× zoom. */
const SAG = 0.08 * UNITS

/** In clip units. */
export function figureBounds(figure: Figure): Bounds {
  if ('rings' in figure) return regionBounds(figure.rings.length > 0 ? figure.rings : [[0, 0]])
  const [x, y, dx, dy, width, skew, height] = figure.round
  const tall = Math.ceil(length(skew, height))
  return {
    minX: Math.min(x, x + dx) - width,
    minY: Math.min(y, y + dy) - tall,
    maxX: Math.max(x, x + dx) + width,
    maxY: Math.max(y, y + dy) + tall,
  }
}

/** The area that a figure covers on and just around the map. */
export function figureRegion(figure: Figure, land: Land): Region {
  const around = padBounds(mapBounds(land), CHUNK_UNITS)
  const bounds = figureBounds(figure)
  if (!boundsTouch(bounds, around)) return []
  checkWindow('shape', sharedBounds(bounds, around), land)
  if ('round' in figure) return cleanRegion([cropRing(roundRing(figure.round), around)])
  checkCrossings(figure.rings)
  return evenOdd(figure.rings.map((ring) => cropRing(ring, around)))
}

function roundRing([x, y, dx, dy, width, skew, height]: Round): Ring {
  if (width === 0 || height === 0) return []
  const longest = Math.max(width, length(skew, height))
  const half = 2 * clamp(Math.ceil((Math.PI / 4) * Math.sqrt(longest / (2 * SAG))), 4, 512)
  const step = Math.PI / half
  // Corners lie a little outside the curve and sides a little inside, so that the area is right.
  const bulge = 1 + (step * step) / 12

  // The direction of the sweep, where the ellipse is a unit circle.
  const alongX = dx / width
  const alongY = (dy - skew * alongX) / height
  const swept = length(alongX, alongY)
  const [forwardX, forwardY] = swept === 0 ? [1, 0] : [alongX / swept, alongY / swept]
  const cap: number[] = []
  for (let i = 0; i <= half; i++) {
    const [cos, sin] = cosSin(i * step)
    const radius = swept > 0 && i % half === 0 ? 1 : bulge
    cap.push(radius * (forwardY * cos + forwardX * sin), radius * (forwardY * sin - forwardX * cos))
  }
  const front = transformAll([width, skew, 0, height, x + dx, y + dy], cap)
  const back = transformAll([-width, -skew, 0, -height, x, y], cap)
  return front.concat(back).map((value) => Math.round(value) + 0)
}
