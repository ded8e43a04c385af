// Fluid in the air: how it flies and lands.
import type { Contents, Drop } from '../Contents.js'
import { LEFT, RIGHT } from '../grid/Air.js'
import { GRAVITY, PIXEL } from '../grid/ColumnGrid.js'
import type { Gap, Pool, Shaft } from '../grid/Shaft.js'

/** Speeds for a tick. A stream that fell any faster would come apart. */
export const SPEED = { first: 1.5 * PIXEL, most: 8 * PIXEL, grains: 2 * PIXEL, sinking: PIXEL }

const SPREAD = 4

/** What has come down on a pool in this tick, by kind. */
interface Landing {
  amounts: number[]
  flows: number[]
}

/** All fly first, and then all land. If each drop met what those before it had left, their order would make a stream lean. */
export function flyDrops(contents: Contents): void {
  const { drops, kinds, grid } = contents
  const landings = new Map<Pool, Landing>()
  contents.drops = drops.filter((drop) => {
    const pool = fly(contents, drop)
    if (typeof pool === 'boolean') return pool
    let landing = landings.get(pool)
    if (!landing) landings.set(pool, (landing = { amounts: kinds.map(() => 0), flows: kinds.map(() => 0) }))
    landing.amounts[drop.kind] += drop.amount
    landing.flows[drop.kind] += Math.trunc((drop.vx * drop.amount) / grid.cell)
    return false
  })
  const spreads = Array.from(landings, ([pool, landing]) => ({ pool, landing, near: poolsNear(contents, pool) }))
  for (const { pool, landing, near } of spreads) {
    landing.amounts.forEach((amount, kind) => {
      if (amount === 0) return
      if (kinds[kind].grains) return contents.put(pool, kind, amount)
      const share = Math.floor(amount / (near.length + 1))
      const flow = Math.trunc(landing.flows[kind] / (near.length + 1))
      for (const other of [pool, ...near]) {
        contents.put(other, kind, other === pool ? amount - share * near.length : share)
        other.flows[kind] += flow
      }
    })
  }
  for (const { pool, near } of spreads) for (const { shaft } of [pool, ...near]) contents.tidy(shaft)
}

/** Returns the pool that it lands in, or else whether it is still in flight. */
function fly(contents: Contents, drop: Drop): Pool | boolean {
  const { grid, kinds } = contents
  const { kind } = drop
  const shaft = goAcross(contents, drop)
  if (!shaft) return false
  contents.disturb(shaft)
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
  if (met) return met
  if (drop.y > shaft.floor) return drop.y + drop.amount > grid.bottom && drop.y < grid.top
  return shaft.floor >= grid.bottom && contents.addPool(shaft, shaft.floor)
}

/** Liquid that lands spreads at once over a few columns that are no higher, or a stream would raise spikes. */
function poolsNear({ air }: Contents, start: Pool): Pool[] {
  const near: Pool[] = []
  for (const side of [LEFT, RIGHT] as const) {
    for (let pool: Pool | undefined = start, far = 0; pool && far < SPREAD; far++) {
      const { surface, base }: Pool = pool
      const gap: Gap | undefined = air.gaps(pool.shaft, side).find(({ low, high }) => low < surface && surface < high)
      pool = gap?.to.pools.find((next) => next.base < surface && next.surface > Math.max(base, gap.low))
      if (pool && pool.surface <= start.surface && pool.shaft.room >= start.shaft.room) near.push(pool)
    }
  }
  return near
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
    if (!grid.has(shaft.column)) return
  }
  drop.x = x
  return shaft
}
