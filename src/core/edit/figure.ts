import { TerrainError } from '../errors.js'
import { compose, determinant, pose, scaling, transformAll, type Affine } from '../geometry/affine.js'
import { difference, evenOdd } from '../geometry/clip.js'
import { checkCrossings } from '../geometry/crossings.js'
import { length, type Point } from '../geometry/point.js'
import { rectangleRing, type Ring } from '../geometry/ring.js'
import { MAX_COORDINATE } from '../limits.js'
import { pixelSize, type Space } from '../space.js'
import { UNITS } from '../units.js'
import { checkShape, type Shape } from './shapes.js'

/**
 * An ellipse swept from (x, y) by (dx, dy). The ellipse is the unit circle under [width, skew, 0, height], so a circle
 * has no skew and equal sides.
 */
export type Round = readonly [x: number, y: number, dx: number, dy: number, width: number, skew: number, height: number]

/** A shape as whole clip units on the map. Rings are read by the even-odd rule; `frame` is as in `Paint`. */
export type Figure = { readonly round: Round } | { readonly rings: readonly Ring[]; readonly frame: readonly number[] }

export function figureOf(given: Shape, space: Space): Figure {
  const shape = checkShape(given)
  switch (shape.type) {
    case 'circle':
      return roundFigure(shape.center, shape.center, shape.radius, space.toUnits)
    case 'capsule':
      return roundFigure(shape.from, shape.to, shape.radius, space.toUnits)
    case 'box': {
      const { width, height } = shape
      return framedFigure([rectangleRing({ minX: 0, minY: 0, maxX: width, maxY: height })], shape, shape, 1, space)
    }
    case 'stamp': {
      const { sprite, width } = shape
      const scale = width === undefined ? pixelSize(space.fromUnits) : width / sprite.width
      return framedFigure(sprite.outlines.map(flatten), sprite, shape, scale, space)
    }
    case 'polygon': {
      const place = (ring: Point[]) => whole(transformAll(space.toUnits, flatten(ring)))
      const outline = place(shape.outline)
      if (shape.holes.length === 0) return { rings: [outline], frame: [] }
      const holes = shape.holes.map(place)
      checkCrossings([outline, ...holes])
      const cutter = holes.flatMap((hole) => evenOdd([hole]))
      return { rings: difference(evenOdd([outline]), cutter), frame: [] }
    }
  }
}

function roundFigure(from: Point, to: Point, radius: number, toUnits: Affine): Figure {
  const [x, y, endX, endY] = whole(transformAll(toUnits, [from.x, from.y, to.x, to.y]))
  // Turning a circle does not change it, so the matrix is turned until its upper right entry is 0.
  const [a, b, c, d] = toUnits
  const across = length(a, c)
  const axes = [across, (a * b + c * d) / across, Math.abs(determinant(toUnits)) / across]
  const [width, skew, height] = whole(axes.map((axis) => axis * radius))
  const circular = Math.abs(skew) <= 1 && Math.abs(width - height) <= 1
  return { round: [x, y, endX - x, endY - y, width, circular ? 0 : skew, circular ? width : height] }
}

/** Places rings that were drawn, y down, in a rectangle of `size`. */
function framedFigure(
  rings: Ring[],
  size: { width: number; height: number },
  { center, angle }: { center: Point; angle: number },
  scale: number,
  space: Space,
): Figure {
  const upright = compose(scaling(scale, space.yUp ? -scale : scale), [1, 0, 0, 1, -size.width / 2, -size.height / 2])
  const matrix = compose(space.toUnits, compose(pose(center, angle), upright))
  const [x, y, topX, topY, leftX, leftY] = whole(transformAll(matrix, [0, 0, size.width, 0, 0, size.height]))
  return {
    rings: rings.map((ring) => whole(transformAll(matrix, ring))),
    frame: [x, y, topX - x, topY - y, leftX - x, leftY - y],
  }
}

function flatten(points: Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y])
}

function whole(values: number[]): number[] {
  if (!values.every((value) => Math.abs(value) <= MAX_COORDINATE * UNITS)) {
    throw new TerrainError(
      'limit-exceeded',
      `shape reaches more than ${MAX_COORDINATE} px from the map. Check its units.`,
    )
  }
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return values.map((value) => Math.round(value) + 0)
}
