import { finite, object, point, positive } from './arguments.js'
import { compose, invert, meanScale, scaling, transformPoint, type Affine } from './geometry/affine.js'
import type { Point, PointLike } from './geometry/point.js'
import { UNITS } from './units.js'

/** The coordinates that a caller speaks. Edits and queries work in any, so a circle is round where the caller is. */
export interface Space {
  readonly toUnits: Affine
  readonly fromUnits: Affine
  /** Whether y points up, as in the world, so that a sprite's rows run against it. */
  readonly yUp: boolean
}

export const PIXEL_SPACE: Space = {
  toUnits: [UNITS, 0, 0, UNITS, 0, 0],
  fromUnits: [1 / UNITS, 0, 0, 1 / UNITS, 0, 0],
  yUp: false,
}

/** The world as seen by a map that `mapToWorld` places in it. */
export function worldSpace(mapToWorld: Affine): Space {
  return spaceFromUnits(compose(mapToWorld, scaling(1 / UNITS)))
}

/** The same, for a matrix from clip units. */
export function spaceFromUnits(fromUnits: Affine): Space {
  return { toUnits: invert(fromUnits), fromUnits, yUp: true }
}

/** How long a map pixel is in the space that `fromUnits` leads to. */
export function pixelSize(fromUnits: Affine): number {
  return meanScale(fromUnits) * UNITS
}

/** From map pixels to a frame with the map's centre at its origin and y up. */
export function centredMap(width: number, height: number, worldWidth = width / 32): Affine {
  const scale = worldWidth / width
  return [scale, 0, 0, -scale, -worldWidth / 2, (height * scale) / 2]
}

export interface MapSpaceOptions {
  /** In map pixels. */
  width: number
  /** In map pixels. */
  height: number
  /** The component's `width`, in world units. @default 32 map pixels to a unit */
  worldWidth?: number
}

export interface MapSpace {
  /** From world units to map pixels. */
  toMap(point: PointLike): Point
  /** From map pixels to world units. */
  toWorld(point: PointLike): Point
  /** From world units to map pixels. */
  toMapLength(length: number): number
  /** From map pixels to world units. */
  toWorldLength(length: number): number
}

/** Converts as an untransformed `<DestructibleTerrain>` does, so that a server can share its clients' coordinates. */
export function mapSpace(options: MapSpaceOptions): MapSpace {
  const { width, height, worldWidth } = object('options', options)
  if (worldWidth !== undefined) positive('worldWidth', worldWidth)
  const toWorld = centredMap(positive('width', width), positive('height', height), worldWidth)
  const through = (matrix: Affine) => (given: PointLike) => {
    const { x, y } = point('point', given)
    return transformPoint(matrix, x, y)
  }
  return {
    toMap: through(invert(toWorld)),
    toWorld: through(toWorld),
    toMapLength: (length) => finite('length', length) / toWorld[0],
    toWorldLength: (length) => finite('length', length) * toWorld[0],
  }
}
