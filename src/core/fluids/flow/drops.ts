// Fluid in the air: how it flies and lands.
import type { Contents, Drop } from '../Contents.js'
import { LEFT, RIGHT } from '../grid/Air.js'
import { GRAVITY, PIXEL } from '../grid/Grid.js'
import type { Gap, Pool, Shaft } from '../grid/Shaft.js'

/** Speeds for a tick. A stream that fell any faster would come apart. */
export const SPEED = { first: 1.5 * PIXEL, most: 8 * PIXEL, grains: 2 * PIXEL, sinking: PIXEL }

const SPREAD = 4

export function flyDrops(contents: Contents): void {
  const landed = new Set<Shaft>()
  contents.drops = contents.drops.filter((drop) => fly(contents, drop, landed))
  for (const shaft of landed) contents.tidy(shaft)
}

/** Returns whether it is still in flight. */
function fly(contents: Contents, drop: Drop, landed: Set<Shaft>): boolean {
  const { grid, kinds } = contents
  const { kind } = drop
  const shaft = goAcross(contents, drop)
  if (!shaft) return false
  drop.vy = Math.max(drop.vy - Math.round(GRAVITY), -Math.round(SPEED.most * (1 - 0.6 * kinds[kind].viscosity)))
  const from = drop.y
  const around = shaft.pools.find((pool) => pool.top(kind) < from && from <= pool.surface)
  if (around) {
    drop.vy = Math.max(drop.vy, -Math.round(SPEED.sinking + 0.5 * (-drop.vy - SPEED.sinking)))
    drop.vx = Math.trunc(drop.vx * 0.8) + 0
  }
  drop.y += drop.vy
  if (drop.vy > 0 && drop.y + drop.amount >= shaft.ceiling) {
    drop.y = Math.max(from, shaft.ceiling - drop.amount)
    drop.vy = 0
  }
  const met = shaft.pools.findLast((pool) => pool.base <= from && drop.y <= pool.top(kind))
  if (!met && drop.y > shaft.floor) return drop.y + drop.amount > 0 && drop.y < grid.height
  if (!met && shaft.floor < 0) return false
  const pool = met ? (kinds[kind].grains ? met : lowestNear(contents, met)) : contents.addPool(shaft, shaft.floor)
  contents.put(pool, kind, drop.amount)
  if (!kinds[kind].grains) pool.flows[kind] += Math.trunc((drop.vx * drop.amount) / grid.cell)
  landed.add(pool.shaft)
  return false
}

/** Liquid that lands runs a few columns down the surface at once, or a stream would raise spikes. */
function lowestNear({ air }: Contents, start: Pool): Pool {
  let lowest = start
  for (const side of [LEFT, RIGHT] as const) {
    for (let pool: Pool | undefined = start, far = 0; pool && far < SPREAD; far++) {
      const { surface, base }: Pool = pool
      const gap: Gap | undefined = air.gaps(pool.shaft, side).find(({ low, high }) => low < surface && surface < high)
      pool = gap?.to.pools.find((next) => next.base < surface && next.surface > Math.max(base, gap.low))
      if (pool && pool.surface < lowest.surface && pool.shaft.room > start.shaft.room) lowest = pool
    }
  }
  return lowest
}

/** Moves it along x, up to any land. Returns its shaft, unless it has left the map. */
function goAcross({ air, grid }: Contents, drop: Drop): Shaft | undefined {
  let shaft = air.shaftAt(Math.floor(drop.x / grid.cell), drop.y)!
  const x = drop.x + drop.vx
  while (shaft.column !== Math.floor(x / grid.cell)) {
    const gap = air.gaps(shaft, drop.vx > 0 ? RIGHT : LEFT).find(({ low, high }) => low <= drop.y && drop.y < high)
    if (!gap) {
      drop.x = (shaft.column + 0.5) * grid.cell
      drop.vx = 0
      return shaft
    }
    shaft = gap.to
    if (shaft.column < 0 || shaft.column >= grid.columns) return
  }
  drop.x = x
  return shaft
}
