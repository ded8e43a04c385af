import { invalid, object, point } from '../arguments.js'
import { figureOf } from '../edit/figure.js'
import type { Shape } from '../edit/shapes.js'
import type { PointLike } from '../geometry/point.js'
import { PIXEL_SPACE } from '../space.js'
import { checkTerrain, type Terrain } from '../Terrain.js'
import { UNITS } from '../units.js'
import { readFluids } from './fluidBytes.js'
import { FluidModel } from './FluidModel.js'
import { FollowingModel } from './following/FollowingModel.js'
import { checkFluidsOptions, kindIndex, type FluidsOptions } from './options.js'

declare const brand: unique symbol

/** A moment of fluids, for `restore`. It is opaque and lives in memory only; `save` gives bytes. */
export interface FluidsSnapshot {
  readonly [brand]: true
}

const snapshots = /* @__PURE__ */ new WeakMap<object, Uint8Array>()

/**
 * Liquids and grains on a terrain, whose land is their wall. It is deterministic, and all is in map pixels.
 *
 * @example
 * const fluids = new Fluids(terrain)
 * fluids.pour(box([200, 100], 300, 120))
 * while (fluids.step());
 */
export class Fluids {
  /** @internal */
  readonly model: FluidModel

  constructor(terrain: Terrain, options: FluidsOptions = {}) {
    const { model: land } = checkTerrain('terrain', terrain)
    this.model = new (land.role.name === 'follower' ? FollowingModel : FluidModel)(land, checkFluidsOptions(options))
    this.model.open()
    if (options.onReact) this.model.reactions.subscribe(options.onReact)
  }

  /** Whether all is at rest, so that `step` does nothing. */
  get asleep(): boolean {
    return this.model.asleep
  }

  /** Fills the air in a shape. Returns the px² that it added. */
  pour(shape: Shape, kind = 'water'): number {
    return this.model.pour(figureOf(shape, PIXEL_SPACE), this.model.pourable(kind))
  }

  /** Takes one kind out of a shape, or else all. Returns the px² that it took. */
  drain(shape: Shape, kind?: string): number {
    const index = kind === undefined ? undefined : kindIndex(this.model.rules, kind)
    return this.model.drain(figureOf(shape, PIXEL_SPACE), index)
  }

  /** One tick, of which there should be 60 a second. Returns whether anything moved. */
  step(): boolean {
    return this.model.step()
  }

  /** The name of the kind at a point, or `null`. */
  at(at: PointLike): string | null {
    const { x, y } = point('point', at)
    return this.model.at({ x: x * UNITS, y: y * UNITS })
  }

  /** How much there is of a kind, in px². Grains that have become land do not count, nor do the lakes of an endless map while they rest. */
  amount(kind = 'water'): number {
    return this.model.amount(kind)
  }

  /** Remembers the present for `restore`. The land is not in it. */
  snapshot(): FluidsSnapshot {
    const snapshot = {} as FluidsSnapshot
    snapshots.set(snapshot, this.save())
    return snapshot
  }

  /** The fluid and its motion. The land is not in it. */
  save(): Uint8Array<ArrayBuffer> {
    return this.model.save()
  }

  /** Goes to a snapshot or a save of fluids with these options. Restore the terrain first. */
  restore(state: FluidsSnapshot | Uint8Array | ArrayBuffer): void {
    const isBytes = ArrayBuffer.isView(object('state', state)) || state instanceof ArrayBuffer
    if (!isBytes && !snapshots.has(state))
      throw invalid('state', 'what snapshot() or save() of fluids returned, with a save as a Uint8Array', state)
    this.model.checkEditable('restore')
    this.model.restore(readFluids(isBytes ? state : snapshots.get(state)))
  }

  /** Sixteen hex digits that are equal where the fluid and its motion are. */
  checksum(): string {
    return this.model.checksum()
  }

  /** Empties it, and stops following the terrain. */
  dispose(): void {
    this.model.close()
    this.model.restore(null)
  }
}
