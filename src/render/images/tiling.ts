import { Vector4 } from 'three'
import { padBounds, type Bounds } from '../../core/geometry/bounds.js'

/** A tile's side in map pixels. With its gutter it fits every GPU, so no map is too large to draw. */
export const TILE = 512

/** The pixels that a tile's art repeats from its neighbours, so that four mipmap levels show no seam. */
const GUTTER = 16

/** The tiles that touch `area`, in map pixels. Each is cut off at the map's edge. */
export function tilesIn(area: Bounds, width: number, height: number): Bounds[] {
  const tiles: Bounds[] = []
  for (let minY = Math.max(0, Math.floor(area.minY / TILE)) * TILE; minY < Math.min(height, area.maxY); minY += TILE) {
    for (let minX = Math.max(0, Math.floor(area.minX / TILE)) * TILE; minX < Math.min(width, area.maxX); minX += TILE) {
      tiles.push({ minX, minY, maxX: Math.min(width, minX + TILE), maxY: Math.min(height, minY + TILE) })
    }
  }
  return tiles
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
