import type { Contents } from '../Contents.js'
import type { Network } from '../flow/network.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import { overlap } from '../grid/spans.js'
import { meet, type Recipe } from './Chemistry.js'

/** How much of each kind reacts in a column in a tick, where they make no land. */
const RATE = PIXEL / 2

/** One tick of the reactions that make no land. */
export function react(contents: Contents, { pools, links }: Network): void {
  for (const recipe of contents.chemistry.recipes) {
    for (const { left, right, low, high } of links) {
      mingle(pools[left], pools[right], recipe, low, high)
      mingle(pools[right], pools[left], recipe, low, high)
    }
    for (const pool of recipe.material === undefined ? pools : []) {
      if (!meet(pool, recipe)) continue
      const amount = consume(contents, pool, recipe, RATE)
      if (recipe.kind !== undefined) contents.put(pool, recipe.kind, 2 * amount)
    }
  }
}

/** Takes equal parts of both kinds from a pool, up to `most` of each, and returns that amount. */
export function consume(contents: Contents, pool: Pool, recipe: Recipe, most: number): number {
  const { lower, upper } = recipe
  const amount = Math.min(most, pool.amounts[lower], pool.amounts[upper])
  contents.reacted.note(recipe, pool.shaft.column, pool.top(lower), 2 * amount)
  contents.put(pool, lower, -amount)
  contents.put(pool, upper, -amount)
  return amount
}

/** Kinds react within a pool. Those that stand side by side may never flow into one, so they trade a little. */
function mingle(a: Pool, b: Pool, { lower, upper }: Recipe, low: number, high: number): void {
  if (a.amounts[lower] === 0 || b.amounts[upper] === 0 || a.amounts[upper] > 0 || b.amounts[lower] > 0) return
  const touching = overlap(Math.max(low, a.bottom(lower)), Math.min(high, a.top(lower)), b.bottom(upper), b.top(upper))
  if (touching < PIXEL) return
  const amount = Math.min(PIXEL, Math.floor(touching / 2))
  a.add(lower, -amount)
  b.add(lower, amount)
  b.add(upper, -amount)
  a.add(upper, amount)
}
