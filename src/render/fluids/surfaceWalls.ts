import type { Bounds } from '../../core/geometry/bounds.js'
import { clamp, length, type Point } from '../../core/geometry/point.js'
import { RANGE, type FluidField } from './FluidField.js'
import { GUTTER, type Patch } from './patches.js'

/** A position and a normal. */
export const WALL_STRIDE = 6

/** A cell's corners, clockwise on the map. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
]

/**
 * The surface of a patch that has just been drawn, as triangles from z = 0 back to −1, by marching squares. `map` closes
 * it at the map's border. Positions are in map pixels from `origin`.
 */
export function surfaceWalls(
  { size, distances }: FluidField,
  patch: Patch,
  cellSize: number,
  map: Bounds,
  origin: Point,
): number[] {
  const xOf = (x: number) => (patch.column - GUTTER + x + 0.5) * cellSize
  const yOf = (y: number) => (patch.row - GUTTER + y + 0.5) * cellSize
  const at = (x: number, y: number) =>
    xOf(x) > map.minX && xOf(x) < map.maxX && yOf(y) > map.minY && yOf(y) < map.maxY ? distances[y * size + x] : -RANGE
  const vertices: number[] = []

  /** Where the surface crosses the way between two texels, and its normal. */
  function crossing(ax: number, ay: number, bx: number, by: number): number[] {
    const share = at(ax, ay) / (at(ax, ay) - at(bx, by))
    const fall = (dx: number, dy: number) =>
      (1 - share) * (at(ax - dx, ay - dy) - at(ax + dx, ay + dy)) +
      share * (at(bx - dx, by - dy) - at(bx + dx, by + dy))
    const [nx, ny] = length(fall(1, 0), fall(0, 1)) > 0 ? [fall(1, 0), fall(0, 1)] : [0, -1]
    const [x, y] = [xOf(ax + (bx - ax) * share), yOf(ay + (by - ay) * share)]
    return [
      clamp(x, map.minX, map.maxX) - origin.x,
      clamp(y, map.minY, map.maxY) - origin.y,
      nx / length(nx, ny),
      ny / length(nx, ny),
    ]
  }

  // A square on the map's near border also has the half cell beyond its first texels.
  for (let y = GUTTER - Number(patch.row * cellSize <= map.minY); y < size - GUTTER; y++) {
    for (let x = GUTTER - Number(patch.column * cellSize <= map.minX); x < size - GUTTER; x++) {
      const wet = at(x, y) > 0
      if (wet === at(x + 1, y) > 0 && wet === at(x, y + 1) > 0 && wet === at(x + 1, y + 1) > 0) continue
      const entries: number[][] = []
      const exits: number[][] = []
      CORNERS.forEach(([dx, dy], i) => {
        const [ex, ey] = CORNERS[(i + 1) % 4]
        const [from, to] = [at(x + dx, y + dy) > 0, at(x + ex, y + ey) > 0]
        if (from !== to) (to ? entries : exits).push(crossing(x + dx, y + dy, x + ex, y + ey))
      })
      entries.forEach((a, i) => {
        const b = exits[i]
        const corners = [
          [a, 0],
          [b, 0],
          [b, -1],
          [a, 0],
          [b, -1],
          [a, -1],
        ] as const
        for (const [[px, py, nx, ny], z] of corners) vertices.push(px, py, z, nx, ny, 0)
      })
    }
  }
  return vertices
}
