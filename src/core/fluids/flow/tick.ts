import type { Contents } from '../Contents.js'
import { slide } from '../grains/slide.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import { burn } from '../reactions/flames.js'
import { react } from '../reactions/react.js'
import { changePlaces } from './changePlaces.js'
import { flyDrops } from './drops.js'
import { Groups } from './Groups.js'
import { leak, spout } from './leak.js'
import { networkOf, type Network } from './network.js'
import { runLiquid } from './runLiquid.js'

/** Pools that touch fall asleep together, when less than this has moved in each for so many ticks. */
const CALM = { amount: PIXEL / 32, ticks: 8 }

/** Grains that could not become land in this many ticks at rest, such as those afloat, sleep as they are. */
const LONGEST_REST = 64

/** Moves everything that is awake, and returns the network that it worked on. */
export function tick(contents: Contents): Network {
  const { kinds, grid } = contents
  contents.ticks++
  contents.air.forgetDry()
  if (contents.flames.length > 0) burn(contents)
  flyDrops(contents)
  const network = networkOf(contents)
  const { pools } = network
  const present = kinds.flatMap((_, kind) => (pools.some(({ amounts }) => amounts[kind] > 0) ? kind : []))
  for (const pool of pools) {
    pool.pressure = pool.stirred = 0
    pool.rest++
  }
  for (const kind of present) {
    if (kinds[kind].grains) slide(contents, network, kind)
    else runLiquid(contents, network, kind)
    if (!kinds[kind].grains && kind !== present.at(-1)) changePlaces(contents, network, kind)
  }
  react(contents, network)
  for (const pool of pools) if (pool.surface > grid.top && pool.shaft.ceiling > grid.top) spill(pool, grid.top)
  for (const { shaft } of pools) contents.tidy(shaft)
  for (const pool of pools) {
    if (pool.isHanging) spout(contents, pool)
    if (pool.total > 0 && pool.isHanging) leak(contents, pool)
    if (pool.total === 0) contents.tidy(pool.shaft)
  }
  lull(contents, network)
  return network
}

/** Lets what stands above an open top edge go. */
function spill(pool: Pool, height: number): void {
  for (let kind = pool.amounts.length - 1; kind >= 0; kind--) {
    pool.add(kind, -Math.min(pool.amounts[kind], Math.max(0, pool.surface - height)))
  }
}

function lull({ awake, kinds, chemistry }: Contents, { pools, links }: Network): void {
  const groups = new Groups(pools.length)
  for (const { left, right } of links) groups.join(left, right)
  for (const pool of pools) pool.calm = pool.stirred < CALM.amount && !pool.isHanging ? pool.calm + 1 : 0
  const isDrowsy = ({ calm, rest, amounts }: Pool) =>
    calm >= CALM.ticks &&
    chemistry.patience.every((ticks, kind) => calm >= ticks || amounts[kind] === 0) &&
    (rest >= LONGEST_REST || !kinds.some(({ grains }, kind) => grains && amounts[kind] > 0))
  for (const group of groups.of(pools, ({ total }) => total > 0)) {
    if (!group.every(isDrowsy)) continue
    for (const pool of group) {
      awake.delete(pool)
      pool.flows.fill(0)
    }
  }
}
