import { applyEdit } from '../../edit/applyEdit.js'
import { withCause, type Step } from '../../edit/change.js'
import { checkEdit, EDIT_VERSION, type CheckedEdit } from '../../edit/edit.js'
import { padBounds, scaleBounds } from '../../geometry/bounds.js'
import type { Region } from '../../geometry/ring.js'
import { isOverLimit } from '../../limits.js'
import type { Model } from '../../Model.js'
import { UNITS } from '../../units.js'
import type { Contents, Spot } from '../Contents.js'
import type { Network } from '../flow/network.js'
import { followLand } from '../followLand.js'
import { PIXEL, type Grid } from '../grid/Grid.js'
import { overlap } from '../grid/spans.js'
import type { Kind } from '../options.js'
import { GrainLand } from './loosen.js'
import { pileShape, restingPiles, type Pile } from './settle.js'

/** Land and grains turn into each other only at every so many ticks. */
const EVERY = 8

/** By how much a fill may be less than its grains, in px² and as a share. Later fills make up for it. */
const SHORTFALL = { area: 6, share: 0.005 }

/** Turns grains into land, and land into grains. */
export class Grains {
  /** For each kind of grains whose material the terrain has. */
  readonly #lands: GrainLand[]
  readonly #own = new WeakSet<Step>()

  constructor(
    private readonly wall: Model,
    kinds: readonly Kind[],
    grid: Grid,
  ) {
    this.#lands = kinds.flatMap(({ grains, material }, kind) => {
      const index = wall.state.rules.materials.findIndex(({ name }) => name === material)
      return grains && index >= 0 ? new GrainLand(grid, kind, index) : []
    })
  }

  made(step: Step): boolean {
    return this.#own.has(step)
  }

  /** Notes where a carve may have taken the support from under land of grains. */
  watch({ grid, spots }: Contents, { change, after }: Step): void {
    if (this.#lands.length === 0 || change.kind !== 'carve' || !change.bounds) return
    const bounds = padBounds(scaleBounds(change.bounds, UNITS), UNITS)
    if (!this.#lands.some((land) => land.isNear(after, padBounds(bounds, grid.cellSize * UNITS)))) return
    spots.push({
      from: Math.max(0, grid.columnBefore(bounds.minX) + 1),
      to: Math.min(grid.columns - 1, grid.columnBefore(bounds.maxX)),
      low: Math.max(0, grid.heightOf(bounds.maxY)),
      high: grid.heightOf(bounds.minY),
    })
  }

  /** After a tick. Returns the steps that the land must now take, and which the fluid has already followed. */
  convert(contents: Contents, network: Network): Step[] {
    if (contents.ticks % EVERY > 0) return []
    const loosened = this.#lands.flatMap((land) => this.#loosen(contents, land) ?? [])
    contents.spots = contents.spots.filter((spot) => hasGrainsAwake(contents, spot))
    if (loosened.length > 0) return loosened
    // One at a time, because a fill makes new pools of those near it.
    for (const pile of restingPiles(contents, network)) {
      const step = this.#settle(contents, pile)
      if (step) return step.change.bounds ? [step] : []
    }
    return []
  }

  #settle(contents: Contents, pile: Pile): Step | undefined {
    const { grid, owed, kinds } = contents
    const { kind, pools } = pile
    const { material, color } = kinds[kind]
    const held = pools.reduce((sum, pool) => sum + pool.amounts[kind], 0)
    const wanted = held + Math.max(-held / 2, Math.min(held / 2, owed[kind]))
    const rings = pileShape(contents, this.wall.state.rules, pile, grid.areaOf(wanted))
    const step = this.#attempt(contents, { kind: 'fill', over: 'air', material, paint: color }, rings)
    // Grains that are squeezed into less room than they need stay grains.
    if (!step || grid.areaOf(wanted) - step.change.area > SHORTFALL.area + SHORTFALL.share * step.change.area) return
    owed[kind] += held - amountOf(grid, step.change.area)
    for (const pool of pools) {
      const amount = pool.amounts[kind]
      contents.put(pool, kind, -amount)
      pool.base = Math.min(pool.base + amount, pool.shaft.ceiling - 1)
    }
    followLand(contents, step.after)
    for (const pool of pools) if (contents.wet.has(pool.shaft)) contents.tidy(pool.shaft)
    // What has just come to rest is not tried again, or it might never stay.
    const [from, to] = [pools[0].shaft.column, pools.at(-1)!.shaft.column]
    contents.spots = contents.spots.filter((spot) => spot.to < from || spot.from > to || hasGrainsAwake(contents, spot))
    return step
  }

  #loosen(contents: Contents, land: GrainLand): Step | undefined {
    const { air, grid } = contents
    const { hardness, indestructible } = this.wall.state.rules.materials[land.material]
    const loose = land.looseAt(contents, indestructible ? [] : contents.spots)
    if (loose.size === 0) return
    const step = this.#attempt(contents, { kind: 'carve', power: hardness }, land.shapeOf(air.land, loose))
    if (!step?.change.bounds) return
    followLand(contents, step.after)
    this.watch(contents, step)

    // The grains are as much as the land that went, shared out by how much each column lost.
    const parts = [...loose].flatMap(([column, spans]) =>
      spans.flatMap(([low, high]) => {
        const shaft = air.shaftAt(column, (low + high) / 2)
        return shaft ? { shaft, low, length: high - low } : []
      }),
    )
    let left = amountOf(grid, land.lostIn(step))
    let length = parts.reduce((sum, part) => sum + part.length, 0)
    for (const part of parts) {
      const amount = Math.round((left * part.length) / length)
      contents.put(contents.addPool(part.shaft, part.low), land.kind, amount)
      left -= amount
      length -= part.length
    }
    for (const { shaft } of parts) contents.tidy(shaft)
    contents.owed[land.kind] += left
    return step
  }

  /** Land that is too intricate for an edit stays as it is. */
  #attempt({ air }: Contents, fields: Partial<CheckedEdit>, rings: Region): Step | undefined {
    try {
      const edit = checkEdit({ version: EDIT_VERSION, ...fields, figure: { rings, frame: [] } })
      const step = applyEdit({ ...this.wall.state, land: air.land }, edit, 'local')
      const own = withCause(step, 'grains')
      this.#own.add(own)
      return own
    } catch (error) {
      if (!isOverLimit(error)) throw error
    }
  }
}

function amountOf(grid: Grid, area: number): number {
  return Math.round((area / grid.cellSize) * PIXEL)
}

function hasGrainsAwake({ awake, kinds }: Contents, { from, to, low, high }: Spot): boolean {
  for (const { shaft, amounts, base, surface } of awake) {
    const isThere = shaft.column >= from && shaft.column <= to && overlap(base, surface, low, high) > 0
    if (isThere && kinds.some(({ grains }, kind) => grains && amounts[kind] > 0)) return true
  }
  return false
}
