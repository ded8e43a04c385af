import type { Bounds } from './bounds.js'
import { clamp, type Point } from './point.js'
import { rectangleRing } from './ring.js'

// A window is a rectangle in whole clip units, and its frame is its outline.

/** A bit for each side of `window` that a point lies beyond. */
export function sidesBeyond(window: Bounds, x: number, y: number): number {
  return (x < window.minX ? 1 : x > window.maxX ? 2 : 0) | (y < window.minY ? 4 : y > window.maxY ? 8 : 0)
}

/** Inside, and not on the frame. */
export function isInside(window: Bounds, x: number, y: number): boolean {
  return x > window.minX && x < window.maxX && y > window.minY && y < window.maxY
}

/** Where the edge a→b enters and leaves a window, or its own ends where those are inside. `null` if it misses. */
export function crossWindow(window: Bounds, ax: number, ay: number, bx: number, by: number) {
  const dx = bx - ax
  const dy = by - ay
  // Along an axis on which the edge does not move, these are infinite.
  const [left, right] = [(window.minX - ax) / dx, (window.maxX - ax) / dx]
  const [top, bottom] = [(window.minY - ay) / dy, (window.maxY - ay) / dy]
  const from = Math.max(0, Math.min(left, right), Math.min(top, bottom))
  const to = Math.min(1, Math.max(left, right), Math.max(top, bottom))
  const at = (t: number): Point => ({
    x: clamp(Math.round(ax + dx * t) + 0, window.minX, window.maxX),
    y: clamp(Math.round(ay + dy * t) + 0, window.minY, window.maxY),
  })
  // NaN, for an edge along the frame, gives a point that is nowhere.
  return from > to ? null : { entry: at(from), exit: at(to) }
}

/** From 0 to 4, the way an outer ring runs from the top left corner. −1 for a corner, or a point off the frame. */
export function placeOnFrame({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): number {
  const [across, down] = [(x - minX) / (maxX - minX), (y - minY) / (maxY - minY)]
  if (across > 0 && across < 1) return y === minY ? across : y === maxY ? 3 - across : -1
  return down > 0 && down < 1 ? (x === maxX ? 1 + down : 4 - down) : -1
}

/** The corners that the frame passes from one place to another, as x, y… */
export function cornersBetween(window: Bounds, from: number, to: number): number[] {
  const frame = rectangleRing(window)
  const corners: number[] = []
  for (let corner = Math.ceil(from); corner < (to < from ? to + 4 : to); corner++) {
    corners.push(frame[2 * (corner % 4)], frame[2 * (corner % 4) + 1])
  }
  return corners
}
