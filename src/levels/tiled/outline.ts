import { pose, type Affine } from '../../core/geometry/affine.js'
import { checkCrossings } from '../../core/geometry/crossings.js'
import { clamp } from '../../core/geometry/point.js'
import type { Ring } from '../../core/geometry/ring.js'
import { cosSin } from '../../core/geometry/trig.js'
import { TerrainError } from '../../core/errors.js'
import { checkCount, MAX_SHAPE_VERTICES } from '../../core/limits.js'
import { UNITS } from '../../core/units.js'
import { boxRing } from '../build/motifLand.js'
import type { FileEntry } from '../files/FileEntry.js'

/** How far a round outline's sides may fall short of it, in pixels. */
const TOLERANCE = 0.05

/** In radians, clockwise. */
export function angleOf(object: FileEntry): number {
  return (object.number('rotation', 0) * Math.PI) / 180
}

/** From an object's own pixels to those of its layer or its tile. */
export function poseOf(object: FileEntry): Affine {
  return pose({ x: object.number('x', 0), y: object.number('y', 0) }, angleOf(object))
}

export function isRound(object: FileEntry): boolean {
  return object.flag('ellipse', false) || object.flag('capsule', false)
}

/** Those of a polygon or a polyline, in its own pixels. */
export function cornersOf(object: FileEntry): Ring | undefined {
  const key = ['polygon', 'polyline'].find((kind) => object.has(kind))
  return key ? object.children(key).flatMap((point) => [point.number('x'), point.number('y')]) : undefined
}

/** What an object encloses, in its own pixels. A point, a text and a polyline that is not closed enclose nothing. */
export function outlineOf(object: FileEntry): Ring | undefined {
  const corners = cornersOf(object)
  if (corners) {
    const isClosed = object.has('polygon') || (corners[0] === corners.at(-2) && corners[1] === corners.at(-1))
    return isClosed && corners.length >= 6 ? checked(corners, object) : undefined
  }
  const [width, height] = [object.number('width', 0), object.number('height', 0)]
  if (width === 0 || height === 0 || object.has('text') || object.flag('point', false)) return undefined
  if (!isRound(object)) return boxRing(width, height)
  const radius = Math.min(width, height) / 2
  return object.flag('ellipse', false)
    ? rounded(width, height, width / 2, height / 2)
    : rounded(width, height, radius, radius)
}

function checked(corners: Ring, object: FileEntry): Ring {
  try {
    checkCount('vertices in a polygon', corners.length / 2, MAX_SHAPE_VERTICES, 'Split it or simplify it.')
    checkCrossings([corners.map((value) => Math.round(value * UNITS))])
    return corners
  } catch (error) {
    throw error instanceof TerrainError ? object.problem(error.message, error.code) : error
  }
}

/** A box whose corners are quarters of an ellipse. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Ring {
  const radius = Math.max(Math.abs(radiusX), Math.abs(radiusY))
  const steps = clamp(Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * TOLERANCE))), 2, 512)
  const ring: number[] = []
  for (let quarter = 0; quarter < 4; quarter++) {
    const x = quarter === 0 || quarter === 3 ? width - radiusX : radiusX
    const y = quarter < 2 ? height - radiusY : radiusY
    for (let step = 0; step <= steps; step++) {
      const [cos, sin] = cosSin(((quarter + step / steps) * Math.PI) / 2)
      ring.push(x + cos * radiusX, y + sin * radiusY)
    }
  }
  return ring
}
