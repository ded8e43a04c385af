import type { Contents } from '../Contents.js'

/** An amount to take from the pool at a column and a base. */
export interface Take {
  column: number
  base: number
  amount: number
}

/** Returns the amount that it took. */
export function spend(contents: Contents, kind: number, takes: readonly Take[]): number {
  const found = takes.map(({ column, base }) =>
    contents.air
      .known(column)
      .flatMap(({ pools }) => pools)
      .find((pool) => pool.base === base),
  )
  let spent = 0
  found.forEach((pool, i) => {
    const amount = Math.min(takes[i].amount, pool?.amounts[kind] ?? 0)
    if (amount > 0) contents.put(pool!, kind, -amount)
    spent += amount
  })
  for (const pool of found) if (pool) contents.tidy(pool.shaft)
  return spent
}
