import type { Transition } from '../edit/change.js'
import type { CheckedEdit } from '../edit/edit.js'
import type { Figure } from '../edit/figure.js'
import { figureRegion } from '../edit/figureRegion.js'
import { Emitter, runAll } from '../Emitter.js'
import { TerrainError } from '../errors.js'
import type { Point } from '../geometry/point.js'
import { isEqual } from '../isEqual.js'
import { featuresOf, type Land } from '../land/land.js'
import type { Model } from '../Model.js'
import { queryRay } from '../query/queries.js'
import { hashText } from '../state/checksum.js'
import { ByteWriter } from '../state/bytes.js'
import { UNITS } from '../units.js'
import { Contents, type FluidFlame } from './Contents.js'
import type { Network } from './flow/network.js'
import { tick } from './flow/tick.js'
import { checkFit, fillFrom, prepareFor, readFluids, writeFluids, writeTaken, type FluidsRecord } from './fluidBytes.js'
import { followLand } from './followLand.js'
import type { Entry } from './following/log.js'
import { Grains } from './grains/Grains.js'
import { kindIndex, type FluidRules, type Reaction } from './options.js'
import { OwnEdits } from './OwnEdits.js'
import { drain, pour, pourOver } from './pour.js'
import { kindAt } from './queries.js'
import { CRUST_EVERY } from './reactions/Chemistry.js'
import { growCrusts } from './reactions/crust.js'
import { dissolve } from './reactions/dissolve.js'
import { light } from './reactions/flames.js'
import { spend, type Take } from './reactions/spend.js'
import { splash, type Splash } from './splash.js'

/** The changing thing behind a `Fluids`. It takes checked arguments, in the map's own units. */
export class FluidModel {
  /** Something may have changed. Its listeners may run no code of the user's. */
  readonly changes = new Emitter<void>()
  /** All that is done to it, for a host. `null` is a jump that cannot be replayed. */
  readonly log = new Emitter<Entry | null>()
  /** In map pixels. */
  readonly reactions = new Emitter<Reaction>()
  contents: Contents
  /** Counts the changes, for followers that ask. */
  version = 0
  /** The land that it stands on, which is the terrain's unless it follows a host. */
  protected wall: Model
  #edits: OwnEdits
  #grains: Grains
  #stop?: () => void

  constructor(
    readonly land: Model,
    public rules: FluidRules,
  ) {
    this.wall = land
    if (land.role.name !== 'follower') this.#checkLakes()
    this.contents = freshContents(rules, land.state.land)
    if (land.role.name !== 'follower') this.contents.chemistry.checkMaterials(land.state.rules)
    this.#edits = new OwnEdits(land)
    this.#grains = new Grains(this.#edits, rules.kinds, this.contents.grid)
  }

  get asleep(): boolean {
    return this.contents.asleep
  }

  /** Starts to follow the land, and catches up with it. */
  open(): void {
    this.#stop ??= this.wall.commits.subscribe((transition) => this.#follow(transition))
    followLand(this.contents, this.wall.state.land)
  }

  close(): void {
    this.#stop?.()
    this.#stop = undefined
  }

  get isOpen(): boolean {
    return this.#stop !== undefined
  }

  /** `what` is the call that would change it. */
  checkEditable(what: string): void {
    if (!this.isOpen)
      throw new TerrainError('invalid-argument', `These Fluids are disposed, and cannot ${what}. Make others.`)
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
    this.checkEditable('pour')
    const region = figureRegion(figure, this.wall.state.land)
    return this.#move({ type: 'pour', figure, kind }, () => pour(this.contents, region, kind))
  }

  /** Returns px². */
  drain(figure: Figure, kind?: number): number {
    this.checkEditable('drain')
    const region = figureRegion(figure, this.wall.state.land)
    return this.#move({ type: 'drain', figure, kind }, () => drain(this.contents, region, kind))
  }

  splash(given: Splash): void {
    const { length } = this.contents.drops
    this.#move({ type: 'splash', splash: given }, () => {
      splash(this.contents, given)
      return this.contents.drops.length - length
    })
  }

  /** Takes what a solvent has spent on debris. */
  spend(kind: number, takes: readonly Take[]): void {
    this.#move({ type: 'spend', kind, takes }, () => spend(this.contents, kind, takes))
  }

  /** Sets fire to the surfaces at some places, or puts them out. */
  light(places: readonly FluidFlame[], isLit: boolean): void {
    if (places.length > 0) this.#move({ type: 'light', places, isLit }, () => light(this.contents, places, isLit))
  }

  step(): boolean {
    const { contents, wall } = this
    if (contents.asleep || !this.isOpen) return false
    const network = tick(contents)
    const transitions = wall.role.name === 'owner' ? this.#changeLand(network) : []
    this.log.emit({ type: 'tick' })
    this.#changed()
    if (transitions.length > 0) this.log.emit({ type: 'hurry' })
    const isDue = contents.ticks % CRUST_EVERY === 0 || contents.asleep
    const reactions = isDue ? contents.reacted.take(contents.grid, contents.kinds) : []
    if (transitions.length + reactions.length > 0)
      runAll([() => wall.commitAll(transitions), () => this.reactions.emitAll(reactions)])
    return true
  }

  /** `point` is in clip units. */
  at(point: Point): string | null {
    const from = { x: point.x / UNITS, y: point.y / UNITS }
    const isClear = (x: number) =>
      !queryRay(this.wall.view(), from, [x - point.x || 1, 0], Math.abs(x - point.x) / UNITS)
    return this.rules.kinds[kindAt(this.contents, point, isClear)]?.name ?? null
  }

  /** In px². */
  amount(name: string): number {
    return this.contents.grid.areaOf(this.contents.amount(kindIndex(this.rules, name)))
  }

  save(): Uint8Array<ArrayBuffer> {
    return writeFluids(this.contents)
  }

  /** With `null`, it is left with its lakes alone. Given a `land`, the terrain must go to that next. */
  restore(record: FluidsRecord | null, land = this.wall.state.land): void {
    if (record) checkFit(record, this.rules, land)
    if (!this.isOpen && !record) this.contents = new Contents(this.rules, land, null)
    else this.contents = record ? new Contents(this.rules, land) : freshContents(this.rules, land)
    if (record) fillFrom(this.contents, record)
    this.log.emit(null)
    this.#changed()
  }

  /** Gets what other fluids on this land hold, of the kinds that both have. Motion is kept only where cells are equal. */
  takeOver({ contents: other }: FluidModel): void {
    const record = readFluids(writeFluids(other))
    this.contents = new Contents(this.rules, this.wall.state.land)
    if (record.cellSize === this.rules.cellSize) fillFrom(this.contents, record)
    else {
      prepareFor(this.contents, record)
      pourOver(other, this.contents)
    }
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
    if (contents.lakes) writeTaken(writer, contents)
    for (const { column, height } of contents.flames) write(column, height)
    return hashText(writer.unsigned(this.rules.cellSize).finish(0))
  }

  /** Goes to another land, with other options and other contents. */
  protected standOn(wall: Model, rules: FluidRules, record: FluidsRecord): void {
    this.#stop?.()
    this.wall = wall
    if (!isEqual(rules, this.rules)) this.rules = rules
    this.restore(record)
    this.#edits = new OwnEdits(wall)
    this.#grains = new Grains(this.#edits, this.rules.kinds, this.contents.grid)
    this.#stop = wall.commits.subscribe((transition) => this.#follow(transition))
  }

  /** Returns the transitions that the land must now make, and which the fluid has already followed. */
  #changeLand(network: Network): Transition[] {
    const { contents } = this
    const transitions = [...this.#grains.convert(contents, network), ...growCrusts(contents, this.#edits)]
    const bites = dissolve(contents, this.#edits)
    for (const bite of bites) this.#grains.watch(contents, bite)
    return [...transitions, ...bites]
  }

  #follow(transition: Transition): void {
    const { contents } = this
    if (transition.change.kind === 'reset') return this.restore(null)
    // Its own transitions are followed already, and together, so the land is ahead of all but the last.
    if (this.#edits.has(transition)) return
    followLand(contents, transition.after)
    if (this.wall.role.name === 'owner') this.#grains.watch(contents, transition)
    const { bounds, edit } = transition.change
    if (bounds) this.log.emit(edit && { type: 'edit', edit: edit as CheckedEdit })
    if (!contents.asleep) this.#changed()
  }

  /** Each lake must be of a kind that can be poured. */
  #checkLakes(): void {
    for (const name of featuresOf(this.land.state.land).lakes?.kinds.keys() ?? []) {
      if (!this.rules.kinds.some((kind) => kind.name === name)) {
        const cause = `The terrain has lakes of "${name}", which is no kind of these fluids`
        throw new TerrainError('invalid-argument', `${cause}. Add it to their kinds.`)
      }
      this.pourable(name)
    }
  }

  /** `act` returns the amount that it moved. Even with none, it may have stirred a lake or reached further. */
  #move(entry: Entry, act: () => number): number {
    const { lakes, air } = this.contents
    const stirs = () => (lakes?.version ?? 0) + (air.reach?.marks.size ?? 0)
    const [before, amount] = [stirs(), act()]
    if (amount === 0 && stirs() === before) return 0
    this.log.emit(entry)
    this.#changed()
    return this.contents.grid.areaOf(amount)
  }

  #changed(): void {
    this.version++
    this.changes.emit()
  }
}

/** No fluid but the lakes, which have followed all that was done to their bed. */
function freshContents(rules: FluidRules, land: Land): Contents {
  const { lakes } = featuresOf(land)
  const contents = new Contents(rules, lakes?.bed ?? land, lakes)
  followLand(contents, land)
  return contents
}
