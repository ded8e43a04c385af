import { finite, object, point, positive } from './arguments.js'
import { TerrainError } from './errors.js'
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

/** How large a map is in the world. */
export interface MapScale {
  /** In world units. */
  width?: number
  pixelsPerUnit?: number
}

/** From map pixels to a frame with y up. At its origin is the map's centre, or along an endless axis its pixel 0. */
export function centredMap(map: { width: number; height: number }, { width, pixelsPerUnit }: MapScale): Affine {
  if (width !== undefined && (pixelsPerUnit !== undefined || map.width === Infinity)) {
    const cause = pixelsPerUnit === undefined ? 'This map is endless along x' : 'Both set the scale'
    throw new TerrainError('invalid-argument', `${cause}, so give pixelsPerUnit alone, and no width in world units.`)
  }
  const scale = width === undefined ? 1 / (pixelsPerUnit ?? 32) : width / map.width
  const half = (size: number) => (size === Infinity ? 0 : size / 2)
  return [scale, 0, 0, -scale, 0 - half(width ?? map.width * scale), half(map.height * scale)]
}

export interface MapSpaceOptions {
  /** In map pixels, or `Infinity`. */
  width: number
  /** In map pixels, or `Infinity`. */
  height: number
  /** The component's `width`, in world units. */
  worldWidth?: number
  /** In place of that. @default 32 */
  pixelsPerUnit?: number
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
  const { width, height, worldWidth, pixelsPerUnit } = object('options', options)
  if (worldWidth !== undefined) positive('worldWidth', worldWidth)
  if (pixelsPerUnit !== undefined) positive('pixelsPerUnit', pixelsPerUnit)
  for (const [name, side] of Object.entries({ width, height })) if (side !== Infinity) positive(name, side)
  const toWorld = centredMap({ width, height }, { width: worldWidth, pixelsPerUnit })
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
