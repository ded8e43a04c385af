import { featuresOf, type Land } from '../land/land.js'
import { Air } from './grid/Air.js'
import { ColumnGrid, type ColumnArea } from './grid/ColumnGrid.js'
import { byPlace, Pool, type Shaft } from './grid/Shaft.js'
import { overlap } from './grid/spans.js'
import type { LakeLayer } from './lakes/LakeLayer.js'
import { Lakes } from './lakes/Lakes.js'
import type { FluidRules, Kind } from './options.js'
import { Chemistry } from './reactions/Chemistry.js'
import { ReactionTally } from './reactions/ReactionTally.js'

/** Fluid in flight. `y` is its lower end, and `x` counts from the map's pixel 0 in the same units. Speeds are for a tick. */
export interface Drop {
  kind: number
  amount: number
  x: number
  y: number
  vx: number
  vy: number
}

/** A pool that land has covered with no way out. It comes back when that land is dug away. */
export interface Buried {
  column: number
  base: number
  amounts: number[]
}

/** A flame on fluid that burns. It belongs to the surface near it, because pools come and go. */
export interface FluidFlame {
  column: number
  height: number
}

/** Where land was carved near land of grains. */
export type LooseSpot = ColumnArea

/** Past this many drops, fluid waits in hanging pools. */
export const MAX_DROPS = 2 ** 15

/** All the fluid on a map, and what of it is awake. The rules that move it are in `flow`, `grains` and `reactions`. */
export class Contents {
  readonly grid: ColumnGrid
  readonly air: Air
  readonly kinds: readonly Kind[]
  readonly chemistry: Chemistry
  readonly reacted = new ReactionTally()
  readonly lakes?: Lakes
  /** Fluid that is no more than this above something lies on it. */
  readonly snap: number
  /** The shafts that have pools. */
  readonly wet = new Set<Shaft>()
  readonly awake = new Set<Pool>()
  drops: Drop[] = []
  buried: Buried[] = []
  spots: LooseSpot[] = []
  flames: FluidFlame[] = []
  /** For each kind, the grains or crust that rounding has kept from becoming land, or has added to it. */
  owed: number[]
  ticks = 0

  constructor(
    readonly rules: FluidRules,
    land: Land,
    lakes = featuresOf(land).lakes ?? null,
  ) {
    this.kinds = rules.kinds
    this.chemistry = new Chemistry(rules.kinds)
    this.grid = new ColumnGrid({ width: land.width, height: land.height }, rules.cellSize)
    this.air = new Air(this.grid, rules.open, land)
    this.lakes = lakes ? new Lakes(lakes, this.air, rules.kinds) : undefined
    this.snap = 1.5 * this.grid.cell
    this.owed = rules.kinds.map(() => 0)
  }

  get asleep(): boolean {
    return this.awake.size + this.drops.length + this.spots.length + this.flames.length === 0
  }

  pools(): Pool[] {
    return [...this.wet].flatMap((shaft) => shaft.pools).sort(byPlace)
  }

  amount(kind: number): number {
    let sum = this.lakes?.amount(kind) ?? 0
    for (const shaft of this.wet) for (const pool of shaft.pools) sum += pool.amounts[kind]
    for (const drop of this.drops) if (drop.kind === kind) sum += drop.amount
    for (const { amounts } of this.buried) sum += amounts[kind]
    return sum
  }

  lakesIn(shaft: Shaft): readonly LakeLayer[] {
    const { column, floor, ceiling } = shaft
    return (shaft.lakes ??= (this.grid.has(column) && this.lakes?.layers(column, floor, ceiling)) || [])
  }

  /** Makes pools of what a shaft has of lakes at rest. No other fluid may enter it before that. */
  disturb(shaft: Shaft): void {
    const layers = this.lakes && this.lakesIn(shaft)
    if (!layers?.length) return
    shaft.lakes = []
    this.lakes!.take(shaft.column, [shaft.floor, shaft.ceiling])
    for (const { kind, low, high } of layers) this.put(this.addPool(shaft, low), kind, high - low)
    this.tidy(shaft)
  }

  /** Makes an empty pool. Call `tidy` when it is filled. */
  addPool(shaft: Shaft, base: number): Pool {
    this.disturb(shaft)
    const pool = new Pool(shaft, Math.max(base, shaft.floor), this.kinds.length)
    shaft.pools.splice(shaft.pools.findLastIndex((other) => other.base <= pool.base) + 1, 0, pool)
    this.wet.add(shaft)
    return pool
  }

  /** Adds fluid from outside a pool, or takes it there, and wakes the pool. */
  put(pool: Pool, kind: number, amount: number): void {
    pool.add(kind, amount)
    if (this.kinds[kind].grains) pool.rest = 0
    this.wake(pool)
  }

  wake(pool: Pool): void {
    pool.calm = 0
    this.awake.add(pool)
  }

  /** Wakes what is in a column between two heights, and lets grains there try again to settle. */
  wakeAt(column: number, low: number, high: number): void {
    for (const shaft of this.air.known(column)) {
      for (const pool of shaft.pools) {
        if (overlap(pool.base, pool.surface, low, high) < -this.snap) continue
        if (!this.awake.has(pool)) pool.rest = 0
        this.wake(pool)
      }
    }
  }

  /** Forgets a shaft's empty pools, keeps the others under its ceiling, and joins those that touch. */
  tidy(shaft: Shaft): void {
    const { pools, floor, ceiling } = shaft
    const isOffMap = !this.grid.has(shaft.column)
    let above: Pool | undefined
    for (let i = pools.length - 1; i >= 0; i--) {
      const pool = pools[i]
      if (isOffMap) pool.amounts.forEach((amount, kind) => pool.add(kind, -amount))
      if (pool.total === 0) {
        this.#remove(pool)
        continue
      }
      if (above && above.base - pool.surface <= this.snap) this.#join(pool, above)
      const limit = (pools[i + 1]?.base ?? ceiling) - pool.total
      pool.base = Math.min(pool.base, limit) - floor <= this.snap ? floor : Math.min(pool.base, limit)
      above = pool
    }
    if (pools.length === 0) this.wet.delete(shaft)
  }

  /** Takes a shaft's pools out, for a caller that puts their fluid elsewhere. */
  abandon(shaft: Shaft): void {
    for (const pool of shaft.pools) this.awake.delete(pool)
    this.wet.delete(shaft)
  }

  #join(lower: Pool, upper: Pool): void {
    upper.amounts.forEach((amount, kind) => {
      if (amount === 0) return
      this.put(lower, kind, amount)
      upper.add(kind, -amount)
      lower.flows[kind] += upper.flows[kind]
    })
    this.#remove(upper)
  }

  #remove(pool: Pool): void {
    pool.shaft.pools.splice(pool.shaft.pools.indexOf(pool), 1)
    this.awake.delete(pool)
  }
}
