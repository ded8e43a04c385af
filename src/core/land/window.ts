import { invalid, object } from '../arguments.js'
import { TerrainError } from '../errors.js'
import { transformBounds } from '../geometry/affine.js'
import { scaleBounds, type Bounds } from '../geometry/bounds.js'
import { clamp } from '../geometry/point.js'
import { checkAtOnce } from '../limits.js'
import { PIXEL_SPACE, type Space } from '../space.js'
import { UNITS } from '../units.js'
import { isEndless, mapBounds, type Land } from './land.js'

export interface WindowOptions {
  /** Only what is within this box: in map pixels for a `Terrain`, and in world units for a handle. An endless map needs it. */
  bounds?: Bounds
}

/** Checks the `bounds` that a user gave to `call`, and gives that part of the map in clip units. */
export function windowOf(call: string, bounds: Bounds | undefined, land: Land, space: Space = PIXEL_SPACE): Bounds {
  const map = mapBounds(land)
  if (bounds === undefined) {
    if (!isEndless(land)) return map
    throw new TerrainError(
      'invalid-argument',
      `This map is endless, so ${call} needs bounds: { minX, minY, maxX, maxY }.`,
    )
  }
  const given = [object('bounds', bounds).minX, bounds.minY, bounds.maxX, bounds.maxY]
  if (given.some((value) => typeof value !== 'number') || !(given[0] <= given[2] && given[1] <= given[3])) {
    throw invalid('bounds', '{ minX, minY, maxX, maxY }, with no min over its max', bounds)
  }
  const [minX, minY, maxX, maxY] = given.map((value) => clamp(value, -1e15, 1e15))
  const box = transformBounds(space.toUnits, { minX, minY, maxX, maxY })
  const x = (value: number) => Math.round(clamp(value, map.minX, map.maxX)) + 0
  const y = (value: number) => Math.round(clamp(value, map.minY, map.maxY)) + 0
  const window = { minX: x(box.minX), minY: y(box.minY), maxX: x(box.maxX), maxY: y(box.maxY) }
  checkWindow('bounds', window, land)
  return window
}

/** The same in whole map pixels, for a picture of it. */
export function pixelWindowOf(call: string, bounds: Bounds | undefined, land: Land, space?: Space): Bounds {
  const { minX, minY, maxX, maxY } = scaleBounds(windowOf(call, bounds, land, space), 1 / UNITS)
  if (minX >= maxX || minY >= maxY) throw invalid('bounds', 'around some of the map', bounds)
  return { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) }
}

/** Refuses too much of an endless map. `window` is in clip units. */
export function checkWindow(what: string, { minX, minY, maxX, maxY }: Bounds, land: Land): void {
  if (isEndless(land)) checkAtOnce(what, (maxX - minX) / UNITS, (maxY - minY) / UNITS)
}
