import { finite, invalid, list, nonNegative, object, oneOf, point, positive } from '../arguments.js'
import type { Point, PointLike } from '../geometry/point.js'
import { ringPoints } from '../geometry/ring.js'
import { flattenRing } from '../land/fromRings.js'
import { checkCount, MAX_SHAPE_VERTICES } from '../limits.js'

/** Plain data, in map pixels for a `Terrain` and in world units for a handle or a hook. */
export type Shape =
  | { type: 'circle'; center: Point; radius: number }
  | { type: 'capsule'; from: Point; to: Point; radius: number }
  | { type: 'box'; center: Point; width: number; height: number; angle: number }
  | { type: 'polygon'; outline: Point[]; holes: Point[][] }
  | {
      type: 'stamp'
      center: Point
      width?: number
      angle: number
      /** The traced sprite, in its own pixels. */
      sprite: { width: number; height: number; outlines: Point[][] }
    }

type ShapeOf<Type> = Extract<Shape, { type: Type }>

export function circle(center: PointLike, radius: number): Shape {
  return { type: 'circle', center: point('center', center), radius: nonNegative('radius', radius) }
}

/** A circle swept along a line: one step of a drill. */
export function capsule(from: PointLike, to: PointLike, radius: number): Shape {
  return { type: 'capsule', from: point('from', from), to: point('to', to), radius: nonNegative('radius', radius) }
}

/** A rectangle turned by `angle` radians: clockwise in map pixels, counter-clockwise in the world. */
export function box(center: PointLike, width: number, height: number, angle = 0): Shape {
  return {
    type: 'box',
    center: point('center', center),
    width: nonNegative('width', width),
    height: nonNegative('height', height),
    angle: finite('angle', angle),
  }
}

/** The inside of `outline`, less `holes`. Either winding will do. */
export function polygon(outline: readonly PointLike[], holes: readonly (readonly PointLike[])[] = []): Shape {
  const [checked, ...checkedHoles] = checkRings([outline, ...list('holes', holes)], (i) =>
    i === 0 ? 'outline' : `holes[${i - 1}]`,
  )
  return { type: 'polygon', outline: checked, holes: checkedHoles }
}

/** Checks a shape that may have been written by hand or read from JSON, and returns a copy. */
export function checkShape(shape: Shape): Shape {
  if (typeof shape !== 'object' || shape === null)
    throw invalid('shape', 'a shape, such as circle(center, radius)', shape)
  oneOf('shape.type', shape.type, ['circle', 'capsule', 'box', 'polygon', 'stamp'])
  switch (shape.type) {
    case 'circle':
      return circle(shape.center, shape.radius)
    case 'capsule':
      return capsule(shape.from, shape.to, shape.radius)
    case 'box':
      return box(shape.center, shape.width, shape.height, shape.angle)
    case 'polygon':
      return polygon(shape.outline, shape.holes)
    case 'stamp':
      return checkStamp(shape)
  }
}

function checkStamp({ center, width, angle, sprite }: ShapeOf<'stamp'>): Shape {
  return {
    type: 'stamp',
    center: point('center', center),
    ...(width !== undefined && { width: positive('width', width) }),
    angle: finite('angle', angle),
    sprite: {
      width: positive('sprite.width', object('sprite', sprite).width),
      height: positive('sprite.height', sprite.height),
      outlines: checkRings(list('sprite.outlines', sprite.outlines), (i) => `sprite.outlines[${i}]`),
    },
  }
}

function checkRings(rings: readonly (readonly PointLike[])[], name: (index: number) => string): Point[][] {
  const count = rings.reduce((sum, ring, i) => sum + list(name(i), ring).length, 0)
  checkCount('vertices in the shape', count, MAX_SHAPE_VERTICES, 'Simplify it, or use several edits.')
  return rings.map((ring, i) => ringPoints(flattenRing(name(i), ring)))
}
