// Fluid that burns does so at its surface. Only a level's fire lights it.
import type { Contents, FluidFlame } from '../Contents.js'
import { disturbLakes } from '../followLand.js'
import { LEFT, RIGHT } from '../grid/Air.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'

/** What burns away in a tick: 6 px a second. */
const RATE = Math.round(PIXEL / 10)

/** How far a surface may move in a tick and keep its flame, and the step that a flame can take to the next column. */
const NEAR = 10 * PIXEL

/** The pool that a flame at this place would burn on. */
export function fuelAt({ air, kinds }: Contents, { column, height }: FluidFlame): Pool | undefined {
  for (const { pools } of air.known(column))
    for (const pool of pools)
      if (Math.abs(pool.surface - height) <= NEAR && kinds[topKind(pool)]?.fire === 'burns') return pool
}

const topKind = ({ amounts }: Pool) => amounts.findLastIndex((amount) => amount > 0)

/** Lights the surfaces at some places, or puts them out. Returns how many more flames there are. */
export function light(contents: Contents, places: readonly FluidFlame[], isLit: boolean): number {
  const { flames, grid } = contents
  const lit = new Set(flames.flatMap((flame) => fuelAt(contents, flame) ?? []))
  const { size } = lit
  for (const place of places) {
    const { column, height } = place
    if (isLit) disturbLakes(contents, grid.boundsOf({ from: column, to: column, low: height - PIXEL, high: height }))
    const pool = fuelAt(contents, place)
    if (pool) lit[isLit ? 'add' : 'delete'](pool)
  }
  if (lit.size !== size) contents.flames = flamesOn(lit)
  return lit.size - size
}

/** One tick. Flames spread to the next column, and go out where fluid that douses falls on them. */
export function burn(contents: Contents): void {
  const { air, grid, kinds } = contents
  const lit = new Set<Pool>()
  for (const flame of contents.flames) {
    const pool = fuelAt(contents, flame)
    if (!pool) continue
    lit.add(pool)
    for (const { low, high, to } of [...air.gaps(pool.shaft, LEFT), ...air.gaps(pool.shaft, RIGHT)]) {
      const next =
        low < pool.surface + PIXEL &&
        high > pool.surface &&
        fuelAt(contents, { column: to.column, height: pool.surface })
      if (next && next.shaft === to) lit.add(next)
    }
  }
  for (const { kind, x, y } of contents.drops) {
    if (kinds[kind].fire !== 'douses') continue
    for (let near = -2; near <= 2; near++)
      lit.delete(fuelAt(contents, { column: Math.floor(x / grid.cell) + near, height: y })!)
  }
  for (const pool of lit) contents.put(pool, topKind(pool), -Math.min(RATE, pool.amounts[topKind(pool)]))
  contents.flames = flamesOn(lit)
  for (const { shaft } of lit) contents.tidy(shaft)
}

function flamesOn(pools: ReadonlySet<Pool>): FluidFlame[] {
  return Array.from(pools, ({ shaft, surface }) => ({ column: shaft.column, height: surface }))
}
