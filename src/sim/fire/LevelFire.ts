import { Emitter } from '../../core/Emitter.js'
import type { FireTerms } from '../../core/fire/Blaze.js'
import { TICK } from '../../core/fire/FirePatch.js'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import type { Point } from '../../core/geometry/point.js'
import type { State } from '../../core/state/state.js'
import { TickClock, TICKS_A_SECOND } from '../../core/ticks.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import type { Part, Reporter } from '../parts/Part.js'
import { touch } from './contacts.js'
import { readFire, writeFire } from './fireBytes.js'
import { FireControls } from './FireControls.js'
import { FireReporter, followReport, type FireNews } from './FireReporter.js'
import { Hearths, idOf } from './Hearths.js'
import type { FireOptions } from './options.js'
import { sweepAsh } from './sweepAsh.js'

/** The fire of a running level. Only code that makes fire imports it. */
export class LevelFire implements Part {
  readonly name = 'fire'
  readonly handle: FireControls
  readonly hearths: Hearths
  readonly terms: FireTerms
  /** Its listeners may run no code of the user's. */
  readonly changes = new Emitter<FireNews>()
  /** Fluid has put fire out at a point of the map, in clip units. */
  readonly steam = new Emitter<Point>()
  readonly #ticks = new TickClock()
  /** Counts on while the fire's own time stands, since debris may fall into hot fluid at rest. */
  #idleTicks = 0

  /** `fluids` gives those of the level, which may come and go. */
  constructor(
    private readonly site: DebrisSite,
    readonly fluids: () => FluidModel | undefined,
    options: Required<FireOptions>,
  ) {
    this.terms = {
      now: 0,
      burnTime: 1,
      get isFenced() {
        return site.model.role.name === 'follower'
      },
    }
    this.hearths = new Hearths(site, this.terms)
    this.#setBurnTime(options)
    this.handle = new FireControls(site, this.hearths, fluids, () => this.#announce())
  }

  get isWaiting(): boolean {
    return this.hearths.isBurning
  }

  connect(): () => void {
    const { model, debris } = this.site
    const stops = [
      model.commits.subscribe((transition) => {
        if (transition.change.kind === 'reset') this.#restart(model.state)
        else this.hearths.follow(transition)
        if (transition.change.kind !== 'carve') this.#announce()
      }),
      debris.set.splits.subscribe(({ piece, parent }) => this.hearths.inherit(piece, parent)),
    ]
    return () => stops.forEach((stop) => stop())
  }

  /** A follower has its host's options. */
  configure(options: Required<FireOptions>): void {
    if (this.site.model.role.name !== 'follower') this.#setBurnTime(options)
  }

  beforeStep(seconds: number): void {
    const { site, terms } = this
    const fluids = site.model.role.name === 'owner' ? this.fluids() : undefined
    const isHot = fluids?.rules.kinds.some(ignites) || Boolean(fluids?.contents.flames.length)
    const runs = this.hearths.isBurning || (isHot && !fluids!.asleep)
    if (!runs) terms.now = 0
    if (!runs && !(isHot && site.debris.isStirred)) return
    for (let ticks = this.#ticks.advance(seconds); ticks > 0; ticks--) {
      if (runs) terms.now += TICK
      this.#tick(runs ? terms.now / TICK : this.#idleTicks++, isHot)
    }
  }

  afterStep(): void {
    if (this.hearths.dropDeparted()) this.#announce()
  }

  save(): Uint8Array | undefined {
    return writeFire(this.terms.now, this.hearths.all())
  }

  prepareRestore(bytes: Uint8Array | null, state: State): () => void {
    const { now, hearths } = bytes ? readFire(bytes) : { now: 0, hearths: [] }
    return () => {
      this.#restart(state, now)
      const byId = new Map(this.hearths.all().map((hearth) => [idOf(hearth), hearth.blaze]))
      for (const { id, patches } of hearths) for (const patch of patches) byId.get(id)?.add(patch)
      this.#announce()
    }
  }

  report(onNews: (canWait: boolean) => void): Reporter {
    return new FireReporter(this.hearths, this.terms, this.changes, onNews)
  }

  follow(report: Uint8Array): void {
    followReport(report, this.hearths, (burnTime) => {
      this.terms.burnTime = burnTime
      this.#restart(this.site.model.state)
    })
    this.#announce()
  }

  #tick(tick: number, isHot: boolean): void {
    const { hearths, site } = this
    for (const { blaze } of hearths.all()) blaze.advance()
    if (site.model.role.name === 'owner') this.steam.emitAll(touch(hearths, this.fluids(), tick, isHot))
    sweepAsh(hearths, site, (hearth, { key }) => this.changes.emit({ hearth, key, isSudden: false }))
    this.#announce()
  }

  #setBurnTime({ burnTime }: Required<FireOptions>): void {
    this.terms.burnTime = Math.round(burnTime * TICKS_A_SECOND * TICK)
  }

  #restart(state: State, now = 0): void {
    this.terms.now = now
    this.#ticks.reset()
    this.hearths.clear(state)
    this.changes.emit(null)
  }

  #announce(): void {
    for (const hearth of this.hearths.all()) {
      const { blaze } = hearth
      for (const key of blaze.jolted) {
        blaze.jolted.delete(key)
        blaze.tidy(key)
        this.changes.emit({ hearth, key, isSudden: true })
        this.site.signals.emit('waiting')
      }
    }
  }
}

const ignites = ({ fire }: { fire: string | null }) => fire === 'ignites'
