import { compose, invert, scaling, transformBounds, transformPoint, type Affine } from '../geometry/affine.js'
import { boundsHold, padBounds, type Bounds } from '../geometry/bounds.js'
import { clamp, type Point } from '../geometry/point.js'
import { isEndless, mapBounds, type Land } from '../land/land.js'
import { HORIZON } from '../limits.js'
import type { Space } from '../space.js'
import { CHUNK_PIXELS, UNITS } from '../units.js'

/** From one column of the grid to the next, and from one row to the next, in map pixels. */
export const STEP = 4
export const TILE = CHUNK_PIXELS
export const TILE_STEPS = TILE / STEP

/** Where paths are searched: map pixels, turned so that y points the way that things fall. Mostly its tiles are the chunks. */
export class PathGrid {
  readonly space: Space
  /** The numbers of the first tiles and of the last. */
  readonly tiles: Bounds
  /** How far a fall is followed, in map pixels. */
  readonly horizon: number
  readonly #map: Bounds

  /** `upright` takes map pixels to the grid. Tiles reach `margin` past the map. */
  constructor(land: Land, upright: Affine, margin: number) {
    const fromUnits = compose(upright, scaling(1 / UNITS))
    this.space = { fromUnits, toUnits: invert(fromUnits), yUp: false }
    this.#map = mapBounds(land)
    this.horizon = isEndless(land) ? HORIZON : Infinity
    this.tiles = this.tilesAround(this.#map, margin)
  }

  /** The numbers of the tiles within `margin` of a box in clip units. */
  tilesAround(bounds: Bounds, margin: number): Bounds {
    const { minX, minY, maxX, maxY } = padBounds(transformBounds(this.space.fromUnits, bounds), margin)
    const tile = (value: number) => Math.floor(value / TILE)
    return { minX: tile(minX), minY: tile(minY), maxX: tile(maxX), maxY: tile(maxY) }
  }

  /** −1 where there is no tile. */
  indexOf(tileX: number, tileY: number): number {
    const { minX, minY, maxX, maxY } = this.tiles
    if (tileX < minX || tileX > maxX || tileY < minY || tileY > maxY) return -1
    return (tileY - minY) * (maxX - minX + 1) + tileX - minX
  }

  isOnMap(x: number, y: number): boolean {
    return boundsHold(this.#map, transformPoint(this.space.toUnits, x, y))
  }

  nearestOnMap(at: Point): Point {
    const { x, y } = transformPoint(this.space.toUnits, at.x, at.y)
    return transformPoint(
      this.space.fromUnits,
      clamp(x, this.#map.minX, this.#map.maxX),
      clamp(y, this.#map.minY, this.#map.maxY),
    )
  }
}
