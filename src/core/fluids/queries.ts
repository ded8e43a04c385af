import { padBounds } from '../geometry/bounds.js'
import type { Point } from '../geometry/point.js'
import { regionBounds } from '../geometry/ring.js'
import { mapBounds, solidAt } from '../land/land.js'
import { HORIZON } from '../limits.js'
import type { Contents } from './Contents.js'
import { overlap } from './grid/spans.js'
import { PIXEL } from './grid/ColumnGrid.js'
import { FULL } from './grid/Shaft.js'
import { UNITS } from '../units.js'

/** The kind at a point in clip units, or −1. `isClear` says whether no land lies between the point and another x. */
export function kindAt(contents: Contents, { x, y }: Point, isClear: (x: number) => boolean): number {
  const { air, grid } = contents
  const height = grid.heightOf(y)
  const { minX, maxX } = mapBounds(grid.map)
  const isOnMap = x >= minX && x < maxX && height > grid.bottom && height <= grid.top
  if (!isOnMap || solidAt(air.land, x, y)) return -1
  const before = grid.columnBefore(x)
  const columns =
    x - grid.centerOf(before) < grid.centerOf(before + 1) - x ? [before, before + 1] : [before + 1, before]
  const column = columns.find((each) => grid.has(each) && isClear(grid.centerOf(each)))
  if (column === undefined) return -1
  const drop = contents.drops.find(
    (each) => each.y < height && height <= each.y + each.amount && Math.floor(each.x / grid.cell) === column,
  )
  const held = drop ?? contents.lakes?.layers(column, height - 1, height)[0]
  if (held) return held.kind
  const shaft = air.known(column).find(({ floor, ceiling }) => floor < height && height <= ceiling)
  const pool = shaft?.pools.findLast(({ base }) => base < height)
  if (!pool) return -1
  const kind = pool.amounts.findIndex((amount, each) => amount > 0 && height <= pool.top(each))
  return kind < 0 && pool.shaft.room < FULL ? pool.amounts.findLastIndex((amount) => amount > 0) : kind
}

/** Whether any pool or lake may be in a square of `reach` to each side of a point, in map pixels. */
export function isNearFluid({ air, grid, wet, lakes }: Contents, x: number, y: number, reach: number): boolean {
  if (lakes?.isNear(padBounds(regionBounds([[x * UNITS, y * UNITS]]), Math.min(reach, HORIZON) * UNITS))) return true
  if (wet.size === 0) return false
  const [low, high] = [grid.height - (y + reach) * PIXEL, grid.height - (y - reach) * PIXEL]
  const last = Math.min(grid.last, (x + reach) / grid.cellSize)
  for (let column = Math.max(grid.first, Math.floor((x - reach) / grid.cellSize)); column <= last; column++) {
    for (const { pools } of air.known(column))
      for (const pool of pools) if (pool.base < high && pool.surface > low) return true
  }
  return false
}

/** How something upright stands in fluid. Lengths are in map pixels. */
export interface Immersion {
  /** How much of its height is under. */
  length: number
  /** The same, with each layer counted by its density. */
  weight: number
  /** The same, with each layer counted by its viscosity. Grains are the most viscous. */
  thickness: number
  /** The y at which the weight acts. */
  y: number
  /** The speed of the fluid along x, for a tick. */
  speed: number
}

/** For the line at `x` from `top` down to `bottom`, in map pixels. Drops do not count. */
export function immersionAt(contents: Contents, x: number, top: number, bottom: number): Immersion | null {
  const { air, grid, kinds, lakes } = contents
  const column = Math.floor(x / grid.cellSize)
  const [low, high] = [grid.height - bottom * PIXEL, grid.height - top * PIXEL]
  let [length, weight, thickness, moment, flow] = [0, 0, 0, 0, 0]
  function add(kind: number, from: number, under: number): void {
    const { density, viscosity, grains } = kinds[kind]
    length += under
    weight += under * density
    thickness += under * (grains ? 1 : viscosity)
    moment += under * density * (from + under / 2)
  }
  for (const shaft of air.known(column)) {
    for (const pool of shaft.pools) {
      pool.amounts.forEach((amount, kind) => {
        const [from, to] = [Math.max(low, pool.bottom(kind)), Math.min(high, shaft.ceiling)]
        const under = overlap(from, to, from, pool.top(kind))
        if (under <= 0) return
        add(kind, from, under)
        flow += (under * pool.flows[kind]) / Math.max(amount, grid.cell)
      })
    }
  }
  if (lakes) for (const layer of lakes.layers(column, low, high)) add(layer.kind, layer.low, layer.high - layer.low)
  if (length === 0) return null
  return {
    length: length / PIXEL,
    weight: weight / PIXEL,
    thickness: thickness / PIXEL,
    y: (grid.height - moment / weight) / PIXEL,
    speed: (flow / length) * grid.cellSize,
  }
}
