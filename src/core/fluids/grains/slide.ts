import { MAX_DROPS, type Contents } from '../Contents.js'
import { SPEED } from '../flow/drops.js'
import type { PoolLink, Network } from '../flow/network.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'

/** The slope of a pile: 33°, as dry sand has. */
export const REPOSE = 0.65

/** Grains start to slide only where the slope is this much steeper, so that a pile comes to rest in a finite time. */
const GRIP = 0.03

const SWEEPS = 6

/** One tick of grains: they slide down what is steeper than their slope, and carry no momentum or pressure. */
export function slide(contents: Contents, { pools, links }: Network, kind: number): void {
  const sandy = links.filter(({ left, right }) => pools[left].amounts[kind] + pools[right].amounts[kind] > 0)
  const sweeps = Math.ceil(SWEEPS * (1 - contents.kinds[kind].viscosity)) || 1
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const link of sandy.reverse()) {
      const [a, b] = [pools[link.left], pools[link.right]]
      if (a.top(kind) > b.top(kind)) slideDown(contents, a, b, link, kind, sweep === 0)
      else slideDown(contents, b, a, link, kind, sweep === 0)
    }
  }
}

function slideDown(contents: Contents, from: Pool, to: Pool, { low, high }: PoolLink, kind: number, isFirst: boolean) {
  const { cell } = contents.grid
  const sill = Math.max(low, from.bottom(kind))
  const [top, below] = [from.top(kind), to.top(kind)]
  // Under a pile, grains are not squeezed out sideways: only those at the top of the gap slide.
  const excess = Math.min(top, high + REPOSE * cell) - below - REPOSE * cell
  if (excess < GRIP * cell) return
  // Lighter liquid makes way.
  const room = to.shaft.room + (to.surface - below)
  const amount = Math.floor(Math.min(excess / 2, top - sill, room, Math.min(top, high) - sill, 2 * PIXEL))
  if (amount <= 0) return
  if (sill - below <= 2 * contents.snap || to.surface < sill) {
    contents.put(from, kind, -amount)
    contents.put(to, kind, amount)
  } else if (isFirst && contents.drops.length < MAX_DROPS) {
    // Over a ledge under water, they are seen to sink.
    contents.put(from, kind, -amount)
    contents.drops.push({ kind, amount, x: (to.shaft.column + 0.5) * cell, y: sill, vx: 0, vy: -SPEED.sinking })
  }
}
