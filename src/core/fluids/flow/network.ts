import type { Contents } from '../Contents.js'
import { LEFT, RIGHT, type Side } from '../grid/Air.js'
import { byPlace, type Gap, type Pool } from '../grid/Shaft.js'
import { holdsBack } from '../lakes/holdsBack.js'
import { JET } from './leak.js'

/** A gap between two pools, which are indices into their network's. */
export interface PoolLink {
  readonly left: number
  readonly right: number
  readonly low: number
  readonly high: number
}

/** What one tick works on: the pools that are awake, all that touch them, and an empty one wherever they may run to. */
export interface Network {
  readonly pools: readonly Pool[]
  readonly links: readonly PoolLink[]
}

export function networkOf(contents: Contents): Network {
  const pools = [...contents.awake].sort(byPlace)
  const links: PoolLink[] = []
  const indices = new Map<Pool, number>()
  pools.forEach((pool, index) => indices.set(pool, index))
  /** The links that each pool has so far, since both ends of one may find it. */
  const known: PoolLink[][] = pools.map(() => [])

  function link(from: number, side: Side, { low, high }: Gap, pool: Pool): void {
    let to = indices.get(pool)
    if (to === undefined) {
      indices.set(pool, (to = pools.push(pool) - 1))
      known.push([])
      contents.awake.add(pool)
    }
    const [left, right] = side === RIGHT ? [from, to] : [to, from]
    for (const other of known[left]) if (other.right === right && other.low === low) return
    const made = { left, right, low, high }
    links.push(made)
    known[left].push(made)
  }

  for (let index = 0; index < pools.length; index++) {
    const pool = pools[index]
    for (let side: Side = LEFT; side <= RIGHT && pool.total > 0; side++) {
      for (const gap of contents.air.gaps(pool.shaft, side as Side)) {
        const low = Math.max(gap.low, pool.base)
        const high = Math.min(gap.high, pool.surface)
        if (low >= high || (contents.lakes && holdsBack(contents, pool, gap))) continue
        let isCaught = false
        for (const other of gap.to.pools) {
          if (other.base >= high || other.surface < low - contents.snap) continue
          link(index, side as Side, gap, other)
          isCaught ||= other.base <= low + contents.snap
        }
        const target = isCaught ? undefined : addTarget(contents, pool, gap, low)
        if (target) link(index, side as Side, gap, target)
      }
    }
  }
  return { pools, links }
}

/**
 * Fluid that runs over an edge first hangs there, and leaks from there. So a hole passes only as much as it is wide,
 * and a deep flow carries across it.
 */
function addTarget(contents: Contents, from: Pool, { to }: Gap, low: number): Pool | undefined {
  const { snap, grid } = contents
  if (low - to.floor <= snap) return contents.addPool(to, to.floor)
  if (!from.isHanging) return contents.addPool(to, low)
  if (from.total > JET * grid.cell) return contents.addPool(to, low - grid.cell / 2)
}
