import type { Land } from '../land/land.js'
import type { Contents } from './Contents.js'
import { LEFT, RIGHT } from './grid/Air.js'
import type { Pool, Shaft } from './grid/Shaft.js'
import { overlap } from './grid/spans.js'

/** What new land has taken the place of, and the old shaft that it was in. */
interface Displaced {
  shaft: Shaft
  base: number
  amounts: number[]
}

/** How many cells a surface may rise at once to take in what was displaced. */
const RISE = 4

/** The shafts of the old land and of the new, side by side. */
export class Refit {
  readonly #columns = new Map<number, readonly Shaft[]>()
  readonly #inherited = new Map<Shaft, Shaft[]>()
  readonly #filled = new Set<Shaft>()

  constructor(
    private readonly contents: Contents,
    private readonly land: Land,
    private readonly changed: ReadonlySet<number>,
  ) {}

  /** Makes pools of the drops that the new land covers, so that they are displaced like any. */
  stopDrops(): void {
    const { contents } = this
    contents.drops = contents.drops.filter(({ x, y, kind, amount }) => {
      const column = Math.floor(x / contents.grid.cell)
      if (!this.changed.has(column)) return true
      const shaft = contents.air.shaftAt(column, y)!
      if (this.#heirs(shaft).some(({ floor, ceiling }) => floor <= y && y < ceiling)) return true
      contents.put(contents.addPool(shaft, y), kind, amount)
      return false
    })
  }

  /** Moves the pools of an old shaft into the new ones, and returns what finds land there. */
  move(shaft: Shaft): Displaced[] {
    const heirs = this.#heirs(shaft)
    return shaft.pools.flatMap((old) => {
      const amounts = old.amounts.slice()
      for (const heir of heirs) {
        // Fluid that was squeezed stays with the top of its shaft.
        const ceiling = heir.ceiling >= shaft.ceiling ? Infinity : heir.ceiling
        if (overlap(old.base, old.surface, heir.floor, ceiling) <= 0) continue
        const pool = this.#addPool(heir, old.base)
        old.amounts.forEach((_, kind) => {
          const kept = Math.max(0, overlap(old.bottom(kind), old.top(kind), heir.floor, ceiling))
          pool.add(kind, kept)
          pool.flows[kind] = old.flows[kind]
          amounts[kind] -= kept
        })
        Object.assign(pool, { calm: old.calm, rest: old.rest, pressure: old.pressure })
        if (this.contents.awake.has(old)) this.contents.awake.add(pool)
      }
      return amounts.some((amount) => amount > 0) ? { shaft, base: old.base, amounts } : []
    })
  }

  pushAside(displaced: readonly Displaced[]): void {
    const left = new Set(displaced)
    for (const { shaft } of left) {
      const body = this.#reach(shaft, (from, to, low) => isAbove(from, low) && isAbove(to, low))
      const own = [...left].filter((each) => body.has(each.shaft) && left.delete(each))
      const pools = [...new Set([...body].flatMap((each) => this.#heirs(each)))].flatMap((heir) => heir.pools)
      this.contents.kinds.forEach((_, kind) => this.#raise(pools, own, kind))
      const rest = own.filter(({ amounts }) => amounts.some((amount) => amount > 0))
      if (rest.length > 0) this.#squeeze(rest, shaft)
    }
  }

  finish(): void {
    const { air } = this.contents
    air.land = this.land
    for (const column of this.changed) air.replace(column, this.#columns.get(column))
    for (const shaft of this.#filled) this.contents.tidy(shaft)
  }

  /** Shares a kind out evenly over what is left of its body. */
  #raise(pools: readonly Pool[], displaced: readonly Displaced[], kind: number): void {
    const { contents } = this
    const takers = pools.filter((pool) => pool.amounts[kind] > 0 && pool.shaft.room > 0)
    const total = displaced.reduce((sum, { amounts }) => sum + amounts[kind], 0)
    let left = total
    takers.sort((a, b) => a.shaft.room - b.shaft.room)
    takers.forEach((pool, i) => {
      const amount = Math.min(Math.ceil(left / (takers.length - i)), pool.shaft.room, RISE * contents.grid.cell)
      if (amount <= 0) return
      contents.put(pool, kind, amount)
      this.#filled.add(pool.shaft)
      left -= amount
    })
    let taken = total - left
    let held = total
    for (const { amounts } of taken > 0 ? displaced : []) {
      const share = held > 0 ? Math.round((taken * amounts[kind]) / held) : 0
      held -= amounts[kind]
      taken -= share
      amounts[kind] -= share
    }
  }

  /** Puts fluid on top of the new land, or else into the nearest air that is left, whether or not it fits. */
  #squeeze(displaced: readonly Displaced[], start: Shaft): void {
    const { contents } = this
    let nearest: Shaft[] | undefined
    for (const [i, { shaft, base, amounts }] of displaced.entries()) {
      let heir = this.#heirs(shaft).at(-1)
      if (!heir) {
        nearest ??= [...this.#reach(start, () => true, displaced.length)].flatMap((each) => this.#heirs(each))
        heir = nearest[i % nearest.length]
      }
      if (!heir) contents.buried.push({ column: shaft.column, base, amounts })
      else {
        const pool = this.#addPool(heir, Math.min(base, heir.ceiling - 1))
        amounts.forEach((amount, kind) => contents.put(pool, kind, amount))
      }
    }
  }

  /** The old shafts that can be reached from one, the nearest first, until `enough` of them have air left. */
  #reach(start: Shaft, passes: (from: Shaft, to: Shaft, low: number) => boolean, enough = Infinity): Set<Shaft> {
    const { air, grid } = this.contents
    const found = new Set([start])
    let open = 0
    for (const shaft of found) {
      if (enough < Infinity && this.#heirs(shaft).length > 0 && ++open >= enough) break
      for (const { to, low } of [...air.gaps(shaft, LEFT), ...air.gaps(shaft, RIGHT)]) {
        if (grid.has(to.column) && passes(shaft, to, low)) found.add(to)
      }
    }
    return found
  }

  /** The new shafts that share air with an old one. */
  #heirs(shaft: Shaft): Shaft[] {
    const { column, floor, ceiling } = shaft
    if (!this.changed.has(column)) return [shaft]
    const heirs =
      this.#inherited.get(shaft) ??
      this.contents.air
        .shaftsAmong(this.#columns, this.land, column, floor, ceiling)
        .filter((heir) => overlap(floor, ceiling, heir.floor, heir.ceiling) > 0)
    this.#inherited.set(shaft, heirs)
    return heirs
  }

  #addPool(shaft: Shaft, base: number): Pool {
    this.#filled.add(shaft)
    return this.contents.addPool(shaft, base)
  }
}

function isAbove({ pools }: Shaft, height: number): boolean {
  return pools.some(({ surface }) => surface > height)
}
