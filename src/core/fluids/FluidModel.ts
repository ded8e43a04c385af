import type { Step } from '../edit/change.js'
import type { Figure } from '../edit/figure.js'
import { figureRegion } from '../edit/figureRegion.js'
import { Emitter } from '../Emitter.js'
import { TerrainError } from '../errors.js'
import type { Point } from '../geometry/point.js'
import type { Model } from '../Model.js'
import { queryRay } from '../query/queries.js'
import { hashText } from '../state/checksum.js'
import { ByteWriter } from '../state/bytes.js'
import { UNITS } from '../units.js'
import { Contents } from './Contents.js'
import { tick } from './flow/tick.js'
import { checkFit, fillFrom, readFluids, writeFluids, type FluidsRecord } from './fluidBytes.js'
import { followLand } from './followLand.js'
import { Grains } from './grains/Grains.js'
import { kindIndex, type FluidRules } from './options.js'
import { drain, pour, pourOver } from './pour.js'
import { kindAt } from './queries.js'
import { splash, type Splash } from './splash.js'

/** The changing thing behind a `Fluids`. It takes checked arguments, in the map's own units. */
export class FluidModel {
  /** Something may have changed. Its listeners may run no code of the user's. */
  readonly changes = new Emitter<void>()
  contents: Contents
  /** Counts the changes, for followers that ask. */
  version = 0
  readonly #grains: Grains
  #stop?: () => void

  constructor(
    readonly land: Model,
    readonly rules: FluidRules,
  ) {
    this.contents = new Contents(rules, land.state.land)
    this.#grains = new Grains(land.state.rules, rules.kinds, this.contents.grid)
  }

  /** Starts to follow the land, and catches up with it. */
  open(): void {
    this.#stop ??= this.land.commits.subscribe((step) => this.#follow(step))
    followLand(this.contents, this.land.state.land)
  }

  close(): void {
    this.#stop?.()
    this.#stop = undefined
  }

  get isOpen(): boolean {
    return this.#stop !== undefined
  }

  checkOpen(): void {
    if (!this.isOpen) throw new TerrainError('invalid-argument', 'These Fluids are disposed. Make others.')
  }

  /** The index of a kind that can be poured. */
  pourable(name: string): number {
    const kind = kindIndex(this.rules, name)
    const { grains, material } = this.rules.kinds[kind]
    if (grains && !this.land.state.rules.materials.some((each) => each.name === material)) {
      const cause = `The kind "${name}" becomes land of the material "${material}", which this terrain does not have`
      throw new TerrainError('unknown-material', `${cause}. Add it to the terrain's materials.`)
    }
    return kind
  }

  /** Returns px². */
  pour(figure: Figure, kind: number): number {
    this.checkOpen()
    return this.#moved(pour(this.contents, figureRegion(figure, this.land.state.land), kind))
  }

  /** Returns px². */
  drain(figure: Figure, kind?: number): number {
    this.checkOpen()
    return this.#moved(drain(this.contents, figureRegion(figure, this.land.state.land), kind))
  }

  splash(given: Splash): void {
    const { length } = this.contents.drops
    splash(this.contents, given)
    if (this.contents.drops.length > length) this.#changed()
  }

  step(): boolean {
    const { contents, land } = this
    if (contents.asleep || !this.isOpen) return false
    const network = tick(contents)
    // Only the host's grains become land.
    const steps = land.isReplica ? [] : this.#grains.convert(contents, network)
    this.#changed()
    if (steps.length > 0) land.commitAll(steps)
    return true
  }

  /** `point` is in clip units. */
  at(point: Point): string | null {
    const from = { x: point.x / UNITS, y: point.y / UNITS }
    const isClear = (x: number) =>
      !queryRay(this.land.view(), from, [x - point.x || 1, 0], Math.abs(x - point.x) / UNITS)
    return this.rules.kinds[kindAt(this.contents, point, isClear)]?.name ?? null
  }

  /** In px². */
  amount(name: string): number {
    return this.contents.grid.areaOf(this.contents.amount(kindIndex(this.rules, name)))
  }

  save(): Uint8Array<ArrayBuffer> {
    return writeFluids(this.contents)
  }

  /** With `null`, it is left empty. Given a `land`, the terrain must go to that next. */
  restore(record: FluidsRecord | null, land = this.land.state.land): void {
    if (record) checkFit(record, this.rules, land)
    this.contents = new Contents(this.rules, land)
    if (record) fillFrom(this.contents, record)
    this.#changed()
  }

  /** Gets what other fluids on this land hold, of the kinds that both have. Motion is kept only where cells are equal. */
  takeOver({ contents: other }: FluidModel): void {
    if (other.grid.cellSize === this.rules.cellSize) fillFrom(this.contents, readFluids(writeFluids(other)))
    else pourOver(other, this.contents)
    for (const pool of this.contents.pools()) this.contents.wake(pool)
    this.#changed()
  }

  checksum(): string {
    const { contents } = this
    const writer = new ByteWriter()
    writer.list(this.rules.kinds, ({ name }) => writer.text(name))
    const write = (...values: number[]) => values.forEach((value) => writer.signed(value))
    writer.list(contents.pools(), ({ shaft, base, amounts, flows }) => write(shaft.column, base, ...amounts, ...flows))
    writer.list(contents.drops, ({ kind, amount, x, y, vx, vy }) => write(kind, amount, x, y, vx, vy))
    writer.list(contents.buried, ({ column, base, amounts }) => write(column, base, ...amounts))
    return hashText(writer.unsigned(this.rules.cellSize).finish(0))
  }

  #follow(step: Step): void {
    const { contents } = this
    if (step.change.kind === 'reset') return this.restore(null)
    // Its own steps are followed already, and together, so the land is ahead of all but the last.
    if (this.#grains.made(step)) return
    followLand(contents, step.after)
    if (!this.land.isReplica) this.#grains.watch(contents, step)
    if (!contents.asleep) this.#changed()
  }

  #moved(amount: number): number {
    if (amount > 0) this.#changed()
    return this.contents.grid.areaOf(amount)
  }

  #changed(): void {
    this.version++
    this.changes.emit()
  }
}
