import type { Feed } from '../../Feed.js'
import { Model } from '../../Model.js'
import { readFluids } from '../fluidBytes.js'
import { FluidModel } from '../FluidModel.js'
import type { Splash } from '../splash.js'
import { FLUIDS_PART, readLog, type Entry } from './log.js'

/** With more ticks than `smooth` waiting it plays faster. More than `most` are played at once, even if nobody steps it. */
const BACKLOG = { smooth: 9, most: 45 }

/**
 * The fluids of a level that follows a host. They take the host's options, and replay its log on a land of their own,
 * which has none of this client's guesses and gets each edit at the tick at which the host's did.
 */
export class FollowingModel extends FluidModel {
  #waiting: Entry[] = []
  #ticksWaiting = 0
  #isPlaying = false
  #isInStep = false
  #stops: (() => void)[] = []

  override get asleep(): boolean {
    return super.asleep && this.#waiting.length === 0
  }

  override open(): void {
    super.open()
    const { feed } = this.land.role
    if (!feed || this.#stops.length > 0) return
    this.#stops = [
      feed.follow(FLUIDS_PART, (log) => this.#take(log, feed)),
      feed.ended.subscribe(() => this.#goOnAlone()),
    ]
  }

  override close(): void {
    super.close()
    for (const stop of this.#stops.splice(0)) stop()
    this.#clear()
  }

  override checkEditable(what: string): void {
    if (!this.#isPlaying) this.land.checkOwned(what)
    super.checkEditable(what)
  }

  override splash(given: Splash): void {
    if (this.land.role.name !== 'follower') super.splash(given)
  }

  override step(): boolean {
    if (this.land.role.name !== 'follower') return super.step()
    const ticks = this.#ticksWaiting
    this.#playUntil(ticks - (ticks > BACKLOG.smooth ? 2 : 1))
    return ticks > 0
  }

  #take(log: Uint8Array, feed: Feed): void {
    for (const entry of readLog(log)) {
      if (entry.type === 'whole') this.#restart(entry, feed)
      else if (entry.type === 'hurry') this.#playUntil(0)
      else if (this.#isInStep) {
        this.#waiting.push(entry)
        if (entry.type === 'tick') this.#ticksWaiting++
      }
    }
    this.#playUntil(Math.min(this.#ticksWaiting, BACKLOG.most))
    this.changes.emit()
  }

  #restart({ rules, land: checksum, save }: Extract<Entry, { type: 'whole' }>, feed: Feed): void {
    const land = feed.confirmed()
    this.#clear()
    if (this.land.checksum(land) !== checksum) return feed.askFor(FLUIDS_PART)
    this.standOn(new Model({ ...this.land.state, land }), rules, readFluids(save))
    this.#isInStep = true
  }

  /** Plays entries until only so many ticks wait. */
  #playUntil(ticks: number): void {
    this.#isPlaying = true
    try {
      while (this.#waiting.length > 0 && (this.#waiting[0].type !== 'tick' || this.#ticksWaiting > ticks)) {
        this.#play(this.#waiting.shift()!)
      }
    } finally {
      this.#isPlaying = false
    }
  }

  #play(entry: Entry): void {
    if (entry.type === 'tick') {
      this.#ticksWaiting--
      super.step()
    } else if (entry.type === 'edit') this.wall.apply(entry.edit)
    else if (entry.type === 'pour') this.pour(entry.figure, entry.kind)
    else if (entry.type === 'drain') this.drain(entry.figure, entry.kind)
    else if (entry.type === 'splash') super.splash(entry.splash)
    else if (entry.type === 'spend') this.spend(entry.kind, entry.takes)
    else if (entry.type === 'light') this.light(entry.places, entry.isLit)
    else if (entry.type === 'check' && entry.checksum !== this.checksum()) {
      this.#clear()
      this.land.role.feed?.askFor(FLUIDS_PART)
    }
  }

  #goOnAlone(): void {
    this.#playUntil(0)
    this.standOn(this.land, this.rules, readFluids(this.save()))
  }

  #clear(): void {
    this.#waiting = []
    this.#ticksWaiting = 0
    this.#isInStep = false
  }
}
