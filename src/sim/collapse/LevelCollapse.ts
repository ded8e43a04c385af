import { Collapse, type Fracture } from '../../core/collapse/Collapse.js'
import { readCollapse, writeCollapse } from '../../core/collapse/collapseBytes.js'
import { Emitter, runAll } from '../../core/Emitter.js'
import { TerrainError } from '../../core/errors.js'
import { transformPoint } from '../../core/geometry/affine.js'
import type { Rules } from '../../core/rules.js'
import { TickClock, TICKS_A_SECOND } from '../../core/ticks.js'
import type { DebrisSite } from '../debris/DebrisSite.js'
import { carvedAway } from '../level/removal.js'
import type { Part, Reporter } from '../parts/Part.js'
import type { CollapseSettings } from './options.js'
import { Shatterer } from './Shatterer.js'

/** Throws for a terrain on which nothing can fall. */
export function checkCollapsible({ detach }: Rules): void {
  if (!detach) throw new TerrainError('invalid-argument', `Collapse needs a terrain whose islands option is "detach".`)
}

/** Lets the land of a running level give way, and its debris shatter. Only code that makes a collapse imports it. */
export class LevelCollapse implements Part {
  readonly name = 'collapse'
  readonly collapse: Collapse
  /** The fractures are others. Its listeners may run no code of the user's. */
  readonly changes = new Emitter<void>()
  readonly #ticks = new TickClock()
  readonly #shatterer: Shatterer
  #fresh: Fracture[] = []

  constructor(
    private readonly site: DebrisSite,
    public settings: CollapseSettings,
  ) {
    checkCollapsible(site.model.state.rules)
    this.collapse = new Collapse(site.model, 0, (fracture) => this.#fresh.push(fracture))
    this.#shatterer = new Shatterer(site)
  }

  get isWaiting(): boolean {
    return this.collapse.isBusy
  }

  connect(): () => void {
    const { model } = this.site
    const canBreak = model.state.rules.materials.some(({ maxLoad }) => maxLoad)
    return model.commits.subscribe((transition) => {
      if (transition.change.kind === 'reset') this.prepareRestore(null)()
      else if (canBreak && this.#isOwner) this.collapse.follow(transition)
    })
  }

  beforeStep(seconds: number): void {
    const { collapse, settings } = this
    for (let ticks = collapse.isBusy ? this.#ticks.advance(seconds) : 0; ticks > 0; ticks--) {
      if (this.#isOwner) this.#tick()
      else for (const fracture of collapse.fractures) fracture.age++
    }
    if (this.#shatters) this.#shatterer.beforeStep(settings.shatterSpeed)
  }

  afterStep(seconds: number): void {
    if (this.#shatters) this.#shatterer.afterStep(seconds, this.settings.shatterSpeed)
  }

  save(): Uint8Array | undefined {
    return this.collapse.isBusy ? writeCollapse(this.collapse) : undefined
  }

  prepareRestore(bytes: Uint8Array | null): () => void {
    const record = bytes ? readCollapse(bytes) : { suspicions: [], fractures: [] }
    return () => {
      Object.assign(this.collapse, record)
      this.#ticks.reset()
      this.#changed()
    }
  }

  report(onNews: (canWait: boolean) => void): Reporter {
    let isNews = false
    const whole = () => writeCollapse({ suspicions: [], fractures: this.collapse.fractures })
    const stop = this.changes.subscribe(() => {
      isNews = true
      onNews(false)
    })
    const news = () => {
      const report = isNews ? whole() : new Uint8Array()
      isNews = false
      return report
    }
    return { whole, news, stop }
  }

  follow(report: Uint8Array): void {
    const known = this.collapse.fractures.map(({ lines }) => JSON.stringify(lines))
    this.prepareRestore(report)()
    this.#announce(
      this.collapse.fractures.filter(({ lines, age }) => age < 6 && !known.includes(JSON.stringify(lines))),
    )
  }

  get #isOwner(): boolean {
    return this.site.model.role.name === 'owner'
  }

  get #shatters(): boolean {
    return (
      this.settings.shatterSpeed < Infinity &&
      this.site.debris.set.pieces.size > 0 &&
      this.site.model.role.name !== 'follower'
    )
  }

  #tick(): void {
    const { collapse, site } = this
    const before = [...collapse.fractures]
    collapse.delay = Math.round(this.settings.delay * TICKS_A_SECOND)
    const transition = collapse.tick()
    if (collapse.fractures.length !== before.length || collapse.fractures.some((each, i) => each !== before[i]))
      this.#changed()
    if (transition) {
      const { space, z } = site.map()
      site.removals.emit({ ...carvedAway(site.model.view(space), z, transition), carved: false })
      site.model.commit(transition)
    }
    this.#announce(this.#fresh.splice(0))
  }

  #announce(fractures: readonly Fracture[]): void {
    runAll(
      fractures.map(({ lines: [[from, to]], area }) => () => {
        const point = transformPoint(this.site.map().space.fromUnits, (from.x + to.x) / 2, (from.y + to.y) / 2)
        this.settings.onCrack?.({ point, area })
      }),
    )
  }

  #changed(): void {
    this.changes.emit()
    this.site.signals.emit('waiting')
  }
}
