import type { Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { UNITS } from '../../core/units.js'
import type { MapSize } from '../images/tiling.js'

/** What a minimap's canvas shows. */
export interface MinimapFrame {
  /** Its pixels to a clip unit. */
  readonly scale: number
  /** Its whole pixels, counted from the map's pixel 0. */
  readonly pixels: Bounds
}

/** A view's height, as a share of its width. */
export const VIEW_SHAPE = 9 / 16

/** Of a view in map pixels, or else of the whole map. `resolution` is its longer side. */
export function frameOf(map: MapSize, resolution: number, view?: { center: Point; width: number }): MinimapFrame {
  const { width, height } = view ? { width: view.width, height: view.width * VIEW_SHAPE } : map
  const perPixel = resolution / Math.max(width, height)
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * perPixel)))
  const [minX, minY] = view
    ? [Math.round(view.center.x * perPixel - across / 2), Math.round(view.center.y * perPixel - down / 2)]
    : [0, 0]
  return { scale: perPixel / UNITS, pixels: { minX, minY, maxX: minX + across, maxY: minY + down } }
}

/** Moves what a canvas shows from one frame's pixels to another's. Returns the strips that are new. */
export function scroll(context: CanvasRenderingContext2D, from: Bounds, to: Bounds): Bounds[] {
  const [dx, dy] = [to.minX - from.minX, to.minY - from.minY]
  if (dx === 0 && dy === 0) return []
  context.globalCompositeOperation = 'copy'
  context.drawImage(context.canvas, -dx, -dy)
  context.globalCompositeOperation = 'source-over'
  return [
    dx > 0 ? { ...to, minX: from.maxX } : { ...to, maxX: from.minX },
    dy > 0 ? { ...to, minY: from.maxY } : { ...to, maxY: from.minY },
  ]
}

/** A box cut into squares, those in its middle last. An empty box has none. */
export function blocksOf({ minX, minY, maxX, maxY }: Bounds, side: number): Bounds[] {
  const blocks: Bounds[] = []
  for (let y = minY; y < maxY; y += side)
    for (let x = minX; x < maxX; x += side)
      blocks.push({ minX: x, minY: y, maxX: Math.min(maxX, x + side), maxY: Math.min(maxY, y + side) })
  const offCenter = (box: Bounds) => Math.hypot(box.minX + box.maxX - minX - maxX, box.minY + box.maxY - minY - maxY)
  return blocks.sort((a, b) => offCenter(b) - offCenter(a))
}
