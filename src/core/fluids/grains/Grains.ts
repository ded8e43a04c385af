import type { Transition } from '../../edit/change.js'
import { noBounds, padBounds, scaleBounds } from '../../geometry/bounds.js'
import { UNITS } from '../../units.js'
import type { Contents, LooseSpot } from '../Contents.js'
import type { Network } from '../flow/network.js'
import { followLand } from '../followLand.js'
import { append, PIXEL, type ColumnArea, type ColumnGrid } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import { overlap } from '../grid/spans.js'
import type { Kind } from '../options.js'
import type { OwnEdits } from '../OwnEdits.js'
import { GrainLand } from './loosen.js'
import { duePiles, pileShape, postpone, type Pile } from './settle.js'

/** Land comes loose in strips of so many columns, each at every so many ticks. So a wide band is many small edits, spread out. */
const STRIP = 64
const EVERY = 8

/** On an endless map, a strip is taken in parts of this height. */
const STOREY = 2048 * PIXEL

/** The most pools in one fill. */
const WIDEST = 512

/** By how much a fill may be less than its grains, in px² and as a share. Later fills make up for it. */
const SHORTFALL = { area: 6, share: 0.005 }

/** Turns grains into land, and land into grains. */
export class Grains {
  /** For each kind of grains whose material the terrain has. */
  readonly #lands: GrainLand[]

  constructor(
    private readonly edits: OwnEdits,
    kinds: readonly Kind[],
    grid: ColumnGrid,
  ) {
    this.#lands = kinds.flatMap(({ grains, material }, kind) => {
      const index = edits.rules.materials.findIndex(({ name }) => name === material)
      return grains && index >= 0 ? new GrainLand(grid, kind, index) : []
    })
  }

  /** Notes where a carve may have taken the support from under land of grains. */
  watch({ grid, spots }: Contents, { change, after }: Transition): void {
    if (this.#lands.length === 0 || change.kind !== 'carve' || !change.bounds) return
    const bounds = padBounds(scaleBounds(change.bounds, UNITS), UNITS)
    if (!this.#lands.some((land) => land.isNear(after, padBounds(bounds, grid.cellSize * UNITS)))) return
    const last = Math.min(grid.last, grid.columnBefore(bounds.maxX))
    const [low, high] = [Math.max(grid.bottom, grid.heightOf(bounds.maxY)), grid.heightOf(bounds.minY)]
    for (let from = Math.max(grid.first, grid.columnBefore(bounds.minX) + 1), to; from <= last; from = to + 1) {
      to = Math.min(last, (stripOf(from) + 1) * STRIP - 1)
      spots.push({ from, to, low, high })
    }
  }

  /** After a tick. Returns the transitions that the land must now make, and which the fluid has already followed. */
  convert(contents: Contents, network: Network): Transition[] {
    const due = dueStrips(contents)
    const transitions = [...due.values()].flatMap((spots) =>
      this.#lands.flatMap((land) => this.#loosen(contents, land, spots) ?? []),
    )
    if (due.size > 0)
      contents.spots = contents.spots.filter((spot) => !isDue(contents, spot) || hasGrainsAwake(contents, spot))
    // One at a time, because an edit makes new pools of those near it.
    const piles = duePiles(contents, network)
    const transition = transitions.length === 0 && piles.length > 0 ? this.#settle(contents, piles.shift()!) : undefined
    for (const pile of piles) postpone(pile)
    return transition?.change.bounds ? [transition] : transitions
  }

  #settle(contents: Contents, { kind, pools: all }: Pile): Transition | undefined {
    const { grid, owed, kinds } = contents
    const pools = all.slice(0, WIDEST)
    const { material, color } = kinds[kind]
    const held = pools.reduce((sum, pool) => sum + pool.amounts[kind], 0)
    const wanted = held + Math.max(-held / 2, Math.min(held / 2, owed[kind]))
    const rings = pileShape(contents, this.edits.rules, { kind, pools }, grid.areaOf(wanted))
    const transition = this.edits.attempt(
      contents,
      'grains',
      { kind: 'fill', over: 'air', material, paint: color },
      rings,
    )
    // Grains that are squeezed into less room than they need stay grains.
    if (
      !transition ||
      grid.areaOf(wanted) - transition.change.area > SHORTFALL.area + SHORTFALL.share * transition.change.area
    )
      return
    owed[kind] += held - grid.amountOf(transition.change.area)
    for (const pool of pools) {
      const amount = pool.amounts[kind]
      contents.put(pool, kind, -amount)
      pool.base = Math.min(pool.base + amount, pool.shaft.ceiling - 1)
    }
    followLand(contents, transition.after)
    for (const pool of pools) if (contents.wet.has(pool.shaft)) contents.tidy(pool.shaft)
    // What has just come to rest is not tried again, or it might never stay.
    const [from, to] = [pools[0].shaft.column, pools.at(-1)!.shaft.column]
    const around = grid.areaAround(
      padBounds(scaleBounds(transition.change.bounds ?? noBounds(), UNITS), grid.cellSize * UNITS),
    )
    contents.spots = contents.spots.flatMap((spot) => {
      if (spot.to < from || spot.from > to) return spot
      return hasGrainsAwake(contents, spot) ? outside(spot, around) : []
    })
    return transition
  }

  #loosen(contents: Contents, land: GrainLand, spots: readonly LooseSpot[]): Transition | undefined {
    const { air, grid } = contents
    const { hardness, health, indestructible } = this.edits.rules.materials[land.material]
    const loose = land.looseAt(contents, indestructible ? [] : spots)
    if (loose.size === 0) return
    const transition = this.edits.attempt(
      contents,
      'grains',
      { kind: 'carve', power: hardness, ...(health && { damage: Infinity }) },
      land.shapeOf(air.land, loose),
    )
    if (!transition?.change.bounds) return
    followLand(contents, transition.after)
    this.watch(contents, transition)

    // The grains are as much as the land that went, shared out by how much each column lost.
    const parts = [...loose].flatMap(([column, spans]) =>
      spans.flatMap(([low, high]) => {
        const shaft = air.shaftAt(column, (low + high) / 2)
        return shaft ? { shaft, low, length: high - low } : []
      }),
    )
    let left = grid.amountOf(land.lostIn(transition))
    let length = parts.reduce((sum, part) => sum + part.length, 0)
    for (const part of parts) {
      const amount = Math.round((left * part.length) / length)
      contents.put(contents.addPool(part.shaft, part.low), land.kind, amount)
      left -= amount
      length -= part.length
    }
    for (const { shaft } of parts) contents.tidy(shaft)
    contents.owed[land.kind] += left
    return transition
  }
}

function stripOf(column: number): number {
  return Math.floor(column / STRIP)
}

/** The spots whose turn it is, by strip. */
function dueStrips(contents: Contents): Map<string, LooseSpot[]> {
  const strips = new Map<string, LooseSpot[]>()
  for (const spot of contents.spots) {
    if (isDue(contents, spot))
      append(strips, `${stripOf(spot.from)} ${contents.air.reach ? Math.floor(spot.low / STOREY) : 0}`, spot)
  }
  return strips
}

function isDue({ ticks }: Contents, { from }: LooseSpot): boolean {
  return (ticks + stripOf(from)) % EVERY === 0
}

/** What is left of a spot around an area. */
function outside(spot: LooseSpot, area: ColumnArea): LooseSpot[] {
  const [from, to] = [Math.max(spot.from, area.from), Math.min(spot.to, area.to)]
  if (from > to || overlap(spot.low, spot.high, area.low, area.high) <= 0) return [spot]
  return [
    { ...spot, to: from - 1 },
    { ...spot, from: to + 1 },
    { from, to, low: spot.low, high: area.low },
    { from, to, low: area.high, high: spot.high },
  ].filter((part) => part.from <= part.to && part.low < part.high)
}

function hasGrainsAwake({ air, awake, kinds }: Contents, { from, to, low, high }: LooseSpot): boolean {
  const counts = (pool: Pool) =>
    awake.has(pool) &&
    overlap(pool.base, pool.surface, low, high) > 0 &&
    kinds.some(({ grains }, kind) => grains && pool.amounts[kind] > 0)
  for (let column = from; column <= to; column++) {
    if (air.known(column).some(({ pools }) => pools.some(counts))) return true
  }
  return false
}
