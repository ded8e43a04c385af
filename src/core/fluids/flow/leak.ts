// How fluid leaves a pool that hangs in the air.
import { clamp } from '../../geometry/point.js'
import { MAX_DROPS, type Contents } from '../Contents.js'
import { LEFT, RIGHT } from '../grid/Air.js'
import { GRAVITY, PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import { SPEED } from './drops.js'

/** Up to so many cells deep, liquid that runs over an edge leaves it as a jet. */
export const JET = 24

/** Throws what runs sideways through a hanging pool into the air, as a jet as high as the flow that feeds it. */
export function spout(contents: Contents, pool: Pool): void {
  const { kinds, drops, grid } = contents
  const { total, base, shaft } = pool
  if (total === 0 || total > JET * grid.cell) return
  const height = Math.min(2 * total, feedOf(contents, pool), shaft.ceiling - base)
  const speed = Math.min(1.5 * grid.cell, 2 * Math.sqrt(GRAVITY * total))
  const x = (shaft.column + 0.5) * grid.cell
  let thrown = 0
  pool.flows.forEach((flow, kind) => {
    const vx = Math.trunc(Math.sign(flow) * speed * (1 - 0.8 * kinds[kind].viscosity)) + 0
    let left = Math.min(pool.amounts[kind], 8 * Math.abs(flow))
    while (left > 0 && drops.length < MAX_DROPS) {
      const amount = Math.min(left, grid.cell)
      const rise = Math.floor((thrown * height) / total)
      // Its top falls faster, so it narrows.
      drops.push({ kind, amount, x, y: base + rise, vx, vy: -PIXEL / 2 - Math.min(3 * PIXEL, rise >> 5) })
      contents.put(pool, kind, -amount)
      left -= amount
      thrown += amount
    }
  })
}

/** How high above a pool's base its neighbours touch it. */
function feedOf({ air }: Contents, { shaft, base, total }: Pool): number {
  let top = base + total / 2
  for (const { low, high, to } of [...air.gaps(shaft, LEFT), ...air.gaps(shaft, RIGHT)]) {
    const next = low <= base && base < high && to.pools.findLast((other) => other.base <= base)
    if (next) top = Math.max(top, Math.min(high, next.surface))
  }
  return top - base
}

/** Lets the bottom of a hanging pool fall, the faster the deeper it is. */
export function leak(contents: Contents, pool: Pool): void {
  const { kinds, drops, grid, snap } = contents
  const first = kinds[pool.amounts.findIndex((amount) => amount > 0)]
  const free = first.grains ? SPEED.grains : Math.max(SPEED.first, Math.sqrt(2 * GRAVITY * pool.total))
  const speed = Math.floor(Math.min(free, snap) * (1 - 0.7 * first.viscosity))
  let left = speed
  pool.amounts.forEach((held, kind) => {
    const amount = Math.min(held, left)
    if (amount === 0 || drops.length >= MAX_DROPS) return
    const vx =
      Math.trunc(clamp(pool.flows[kind] / Math.max(held, grid.cell), -1, 1) * Math.min(grid.cell, 4 * PIXEL)) + 0
    const x = (pool.shaft.column + 0.5) * grid.cell
    drops.push({ kind, amount, x, y: pool.base - left, vx, vy: -speed })
    contents.put(pool, kind, -amount)
    left -= amount
  })
}
