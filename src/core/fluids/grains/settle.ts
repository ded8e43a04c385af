import { grow } from '../../geometry/grow.js'
import { difference, intersection, positiveRow } from '../../geometry/clip.js'
import { polygonsOf } from '../../geometry/polygons.js'
import { contains, rectangleRing, regionArea, regionBounds, type Region, type Ring } from '../../geometry/ring.js'
import { simplifyRing } from '../../geometry/simplify.js'
import { chosenLand } from '../../land/chosenLand.js'
import { mapBounds } from '../../land/land.js'
import { outlinesOf } from '../../land/outlines.js'
import { padBounds, scaleBounds, sharedBounds } from '../../geometry/bounds.js'
import type { Rules } from '../../rules.js'
import { AREA_UNITS, ROUNDING, UNITS } from '../../units.js'
import type { Contents } from '../Contents.js'
import { Groups } from '../flow/Groups.js'
import type { Network } from '../flow/network.js'
import { LEFT, RIGHT, type Side } from '../grid/Air.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import { byPlace, type Pool } from '../grid/Shaft.js'

/** The ticks that all of a pile must have been at rest, and those between its tries. */
const REST = 24
const RETRY = 8

/** Grains of one kind that lie on land, and touch. */
export interface Pile {
  kind: number
  pools: Pool[]
}

/** The piles whose turn it is to become land. */
export function duePiles({ kinds }: Contents, { pools, links }: Network): Pile[] {
  const isDue = (rest: number) => rest >= REST && (rest - REST) % RETRY === 0
  return kinds.flatMap(({ grains }, kind) => {
    const isLowest = (pool: Pool) => pool.amounts[kind] > 0 && pool.bottom(kind) === pool.base
    if (!grains || !pools.some((pool) => isDue(pool.rest) && isLowest(pool))) return []
    const groups = new Groups(pools.length)
    for (const { left, right } of links) if (isLowest(pools[left]) && isLowest(pools[right])) groups.join(left, right)
    return groups
      .of(pools, isLowest)
      .filter((pile) => isDue(pile.reduce((least, pool) => Math.min(least, pool.isHanging ? 0 : pool.rest), Infinity)))
      .map((pile) => ({ kind, pools: pile.sort(byPlace) }))
  })
}

/** Makes it due again at the next tick. Waiting must not count as rest, or it would fall asleep untried. */
export function postpone({ pools }: Pile): void {
  for (const pool of pools) pool.rest--
}

/** The shape whose fill adds `area` px² of land where a pile is, as nearly as there is room. */
export function pileShape(contents: Contents, rules: Rules, pile: Pile, area: number): Region {
  const { grid, air } = contents
  const reach = padBounds(regionBounds(heap(contents, pile, 0)), 2 * grid.cellSize * UNITS)
  const land = outlinesOf(
    chosenLand({ rules, start: air.land, land: air.land }, { bounds: scaleBounds(reach, 1 / UNITS) }),
  )
  // A heap reaches into the land around it. What it covers beyond a thin wall is left out.
  const holdsGrains = (polygon: Region) =>
    pile.pools.some((pool) => {
      const height = pool.base + Math.min(pool.amounts[pile.kind] / 2, PIXEL / 4)
      return contains(polygon, grid.centerOf(pool.shaft.column), grid.yOf(height))
    })
  let best: Region = []
  for (let tries = 0, lift = 0; tries < 4; tries++) {
    const region = polygonsOf(difference(heap(contents, pile, lift), land))
      .filter(holdsGrains)
      .flat()
    const missing = area - regionArea(region) / AREA_UNITS
    if (Math.abs(missing) < Math.abs(area - regionArea(best) / AREA_UNITS)) best = region
    if (Math.abs(missing) < area / 1000) break
    lift += Math.max(-grid.cell, Math.min(grid.cell, (missing / grid.areaOf(pile.pools.length)) | 0))
  }
  return grow(best, 2 * ROUNDING)
}

/** A pile's outline, from centre line to centre line, with its surface raised by `lift`. */
function heap(contents: Contents, pile: Pile, lift: number): Region {
  const members = new Set(pile.pools)
  const slices = pile.pools.flatMap((pool) =>
    ([LEFT, RIGHT] as const).flatMap((side) => slicesOf(contents, members, pool, pile.kind, side, lift)),
  )
  const map = mapBounds(contents.grid.map)
  const room = contents.air.reach ? sharedBounds(map, padBounds(regionBounds(slices), UNITS)) : map
  return intersection(positiveRow(slices), [rectangleRing(room)]).map((ring) => simplifyRing(ring, UNITS / 5))
}

/** The part of a heap between a pool's centre line and the next. */
function slicesOf({ air, grid }: Contents, members: Set<Pool>, pool: Pool, kind: number, side: Side, lift: number) {
  const { shaft } = pool
  const extent = (of: Pool) => {
    const isFull = of.top(kind) > of.shaft.ceiling - PIXEL
    return [of.base - grid.cell, (isFull ? of.shaft.ceiling + (lift < 0 ? 0 : grid.cell) : of.top(kind)) + lift]
  }
  const [low, high] = extent(pool)
  const gaps = air.gaps(shaft, side).filter((gap) => gap.low < pool.top(kind))
  const ends = gaps.map(({ to, low: sill }) => {
    const next = to.pools.find((other) => !other.isHanging && other.amounts[kind] > 0)
    if (next && (members.has(next) || next.top(kind) >= sill)) return extent(next)
    const toe = Math.max(to.floor, sill - grid.cell)
    return [toe - PIXEL, toe]
  })
  if (ends.length === 0) ends.push([low, high])
  const [near, far] = [shaft.column, shaft.column + 2 * side - 1].map((column) => Math.floor(grid.centerOf(column)))
  const y = (height: number) => Math.round(grid.yOf(height))
  return ends.map(([farLow, farHigh]): Ring => {
    const [a, b] = [
      [near, y(Math.min(low, high)), near, y(high)],
      [far, y(Math.min(low, farLow, farHigh)), far, y(farHigh)],
    ]
    const [left, right] = side === RIGHT ? [a, b] : [b, a]
    return [...left, right[2], right[3], right[0], right[1]]
  })
}
