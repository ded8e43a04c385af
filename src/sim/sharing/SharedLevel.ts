import { transformPoint } from '../../core/geometry/affine.js'
import { pixelSize } from '../../core/space.js'
import { writeBlast } from '../../core/sync/blastBytes.js'
import { REPORT_MS } from '../../core/sync/debrisReport.js'
import type { Outlet, Source } from '../../core/sync/host/source.js'
import { after } from '../../core/sync/timer.js'
import { UNITS } from '../../core/units.js'
import type { Level } from '../level/Level.js'
import type { Part, Reporter } from '../parts/Part.js'
import type { Blast, Simulation } from '../Simulation.js'
import { DebrisReporter } from './DebrisReporter.js'

/**
 * Tells a host's clients of a level's debris, explosions and other parts. Motion goes out twenty times a simulated second,
 * and what changes a shape as soon as the running code has finished. What sleeps sends nothing.
 */
export class SharedLevel implements Source {
  readonly #debris: DebrisReporter
  readonly #reporters = new Map<Part<unknown>, Reporter>()
  readonly #stops: (() => void)[]
  /** In simulated milliseconds. */
  #time = 0
  #reported = 0
  #hasMotion = false
  #isTouched = false
  #isStopped = false
  #cancelLast?: () => void

  constructor(
    simulation: Simulation,
    private readonly level: Level,
    private readonly outlet: Outlet,
  ) {
    this.#debris = new DebrisReporter(level.debris.set, () => level.space())
    this.#debris.news(0, true)
    this.#findParts()
    this.#stops = [
      level.model.transitions.subscribe(({ islands }) => {
        this.#debris.isAwaited ||= islands.length > 0
        this.touch()
      }),
      level.signals.subscribe((signal) => (signal === 'waiting' ? this.touch() : this.#stir())),
      level.parts.add({ afterStep: (seconds) => this.#afterStep(seconds) }),
      simulation.blasts.subscribe((blast) => this.#share(blast)),
    ]
  }

  allDebris(): Uint8Array {
    this.#reportDebris(false)
    return this.#debris.all(this.#time)
  }

  touch(): void {
    if (this.#isTouched) return
    this.#isTouched = true
    queueMicrotask(() => this.#isTouched && this.#report(false))
  }

  stop(): void {
    this.#isStopped = true
    for (const stop of [...this.#stops, this.#cancelLast]) stop?.()
    for (const reporter of this.#reporters.values()) reporter.stop?.()
  }

  /** Parts may come and go while a level is shared. */
  #findParts(): void {
    const { all } = this.level.parts
    for (const [part, reporter] of this.#reporters)
      if (!all.includes(part) && this.#reporters.delete(part)) reporter.stop?.()
    for (const part of all) {
      if (!part.report || this.#reporters.has(part)) continue
      this.#reporters.set(
        part,
        part.report((canWait) => (canWait ? this.#stir() : this.touch())),
      )
    }
  }

  #stir(): void {
    this.#hasMotion = true
    // In case the world is never stepped again.
    this.#cancelLast ??= after(4 * REPORT_MS, () => this.#report(true))
  }

  #afterStep(seconds: number): void {
    this.#time += 1000 * seconds
    const isDue = this.#hasMotion && this.#time - this.#reported > REPORT_MS - 1
    if (isDue || this.#isTouched) this.#report(isDue)
  }

  #report(isDue: boolean): void {
    if (this.#isStopped) return
    this.#isTouched = false
    if (isDue) {
      this.#cancelLast?.()
      this.#cancelLast = undefined
      this.#hasMotion = false
      this.#reported = this.#time
    }
    this.#reportDebris(isDue)
    this.#findParts()
    for (const [{ name }, reporter] of this.#reporters)
      this.outlet.report(name!, reporter.news(), () => reporter.whole())
  }

  #reportDebris(isDue: boolean): void {
    const report = this.#debris.news(this.#time, isDue)
    if (report) this.outlet.broadcast({ type: 'debris', report })
  }

  #share({ center, radius, levels, push: { reach, falloff, knockback, cover } }: Blast): void {
    if (!levels.includes(this.level)) return
    const space = this.level.space()
    const scale = UNITS / pixelSize(space.fromUnits)
    const blast = writeBlast({
      ...transformPoint(space.toUnits, center.x, center.y),
      radius: radius * scale,
      reach: reach * scale,
      knockback: knockback * scale,
      falloff,
      cover: cover.length > 0,
    })
    this.outlet.broadcast({ type: 'blast', blast })
  }
}
