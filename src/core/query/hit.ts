import { determinant, transformPoint, transformVector } from '../geometry/affine.js'
import { length, type Point } from '../geometry/point.js'
import { chunkAt, solidAt, type Land } from '../land/land.js'
import { materialIn } from '../land/layers.js'
import type { Rules } from '../rules.js'
import type { Space } from '../space.js'

/** Where a cast met the land. */
export interface Hit<Vector = Point> {
  /** The contact. */
  point: Vector
  /** Of length 1, pointing into the air. */
  normal: Vector
  /** How far the cast went. */
  distance: number
  /** The name of the material there. */
  material: string
}

export interface SweepHit<Vector = Point> extends Hit<Vector> {
  /** Where the circle's centre is when it touches. */
  center: Vector
}

/** A land as one caller sees it. A query's arguments and results are in `space`. */
export interface View {
  readonly land: Land
  readonly rules: Rules
  readonly space: Space
}

/** The material at a point, or `null` in the air. */
export function materialAt({ land, rules, space }: View, at: Point): string | null {
  const { x, y } = transformPoint(space.toUnits, at.x, at.y)
  return solidAt(land, x, y) ? rules.materials[materialIn(chunkAt(land, x, y), x, y)].name : null
}

/** The hit of a cast that starts in land, or `null` for one that starts in the air. */
export function buriedAt(view: View, point: Point, heading: Point): Hit | null {
  const material = materialAt(view, point)
  return material === null ? null : { point, normal: unit(-heading.x, -heading.y), distance: 0, material }
}

/** Adding 0 turns −0 into 0, which keeps results equal to what a user would write. */
export function unit(x: number, y: number): Point {
  const size = length(x, y)
  return { x: x / size + 0, y: y / size + 0 }
}

/** The normal, in the caller's space, of an edge that runs along (dx, dy) in clip units. */
export function edgeNormal({ fromUnits }: Space, dx: number, dy: number): Point {
  const along = transformVector(fromUnits, dx, dy)
  return determinant(fromUnits) > 0 ? unit(along.y, -along.x) : unit(-along.y, along.x)
}
