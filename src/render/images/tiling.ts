import { Vector4 } from 'three'
import { padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { isEndless, mapBounds } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'

/** A tile's side in map pixels. With its gutter it fits every GPU, so no map is too large to draw. */
export const TILE = 512

/** The pixels that a tile's art repeats from its neighbours, so that four mipmap levels show no seam. */
const GUTTER = 16

/** In map pixels. */
export interface MapSize {
  readonly width: number
  readonly height: number
}

export function pixelsOf(map: MapSize): Bounds {
  return scaleBounds(mapBounds(map), 1 / UNITS)
}

/** The tiles that touch `area`, in map pixels. Each is cut off at the map's edge. */
export function tilesIn(area: Bounds, map: MapSize): Bounds[] {
  const whole = pixelsOf(map)
  const on = sharedBounds(area, whole)
  const tiles: Bounds[] = []
  for (let minY = Math.floor(on.minY / TILE) * TILE; minY < on.maxY; minY += TILE) {
    for (let minX = Math.floor(on.minX / TILE) * TILE; minX < on.maxX; minX += TILE)
      tiles.push(sharedBounds({ minX, minY, maxX: minX + TILE, maxY: minY + TILE }, whole))
  }
  return tiles
}

/** What a square's vertices and shaders count from. Far out on an endless map, the GPU's floats could not tell pixels apart. */
export function originOf({ minX, minY }: Bounds, map: MapSize): Point {
  return isEndless(map) ? { x: minX, y: minY } : { x: 0, y: 0 }
}

export function relativeTo({ x, y }: Point, { minX, minY, maxX, maxY }: Bounds): Bounds {
  return { minX: minX - x, minY: minY - y, maxX: maxX - x, maxY: maxY - y }
}

export function tileKey({ minX, minY }: Bounds): string {
  return `${minX},${minY}`
}

/** The part of the map that a tile's art covers: sides that halve evenly down to the fourth mipmap. */
export function withGutter(tile: Bounds): Bounds {
  const up = (value: number) => Math.ceil(value / GUTTER) * GUTTER
  return padBounds({ ...tile, maxX: up(tile.maxX), maxY: up(tile.maxY) }, GUTTER)
}

export function wholePixels({ minX, minY, maxX, maxY }: Bounds): Bounds {
  return { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) }
}

/** Corner and size, as the shaders take a rectangle. */
export function toRect({ minX, minY, maxX, maxY }: Bounds, target = new Vector4()): Vector4 {
  return target.set(minX, minY, maxX - minX, maxY - minY)
}
