import type { Contents } from '../Contents.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import { overlap } from '../grid/spans.js'
import { FULL } from '../grid/Shaft.js'
import type { Network } from './network.js'
import { mobilityOf } from './pipes.js'

/** Where a shaft is full, a liquid gets into it only by changing places with a lighter one. */
export function changePlaces({ kinds }: Contents, { pools, links }: Network, kind: number): void {
  for (const { left, right, low, high } of links) {
    const [a, b] = [pools[left], pools[right]]
    if (a.shaft.room >= FULL && b.shaft.room >= FULL) continue
    const [from, to] = a.top(kind) > b.top(kind) ? [a, b] : [b, a]
    const step = overlap(to.top(kind), from.top(kind), Math.max(low, from.bottom(kind)), high)
    const lighter = to.amounts.findIndex((amount, other) => other > kind && amount > 0)
    if (step < PIXEL / 4 || lighter < 0 || kinds[lighter].grains) continue
    const amount = Math.min(Math.floor((step / 3) * mobilityOf(kinds[kind])), to.amounts[lighter])
    from.add(kind, -amount)
    from.add(lighter, amount)
    to.add(kind, amount)
    to.add(lighter, -amount)
  }
}
