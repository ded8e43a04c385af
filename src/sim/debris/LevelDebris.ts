import type { Transition } from '../../core/edit/change.js'
import type { SavedState } from '../../core/state/state.js'
import { DebrisFollower } from '../following/DebrisFollower.js'
import type { Part } from '../parts/Part.js'
import type { Site } from '../parts/Site.js'
import { Settler } from '../settling/Settler.js'
import { DebrisBodies } from './DebrisBodies.js'
import { readDebris, writeDebris } from './debrisBytes.js'
import { DebrisHistory } from './DebrisHistory.js'
import { DebrisSet } from './DebrisSet.js'
import type { Piece } from './Piece.js'
import type { DebrisRecord } from './PieceRecord.js'

/** All of a level's debris: the pieces, their bodies, and the ways between them and the land. */
export class LevelDebris implements Part<DebrisRecord> {
  readonly name = 'debris'
  readonly set: DebrisSet
  readonly bodies: DebrisBodies
  /** Whether a piece is waiting its time to settle. */
  isWaiting = false
  /** Whether any piece was awake in the last step. */
  isStirred = false
  readonly #history: DebrisHistory
  readonly #settler: Settler
  #follower?: DebrisFollower

  constructor(private readonly site: Site) {
    this.set = new DebrisSet(site)
    this.bodies = new DebrisBodies(this.set, site.model)
    this.#history = new DebrisHistory(this.set, site.model)
    this.#settler = new Settler(this.set, site)
    this.set.departures.subscribe((removal) => site.settings.onDebrisRemove?.(removal))
  }

  /** The pieces that users can hold: those that have a body. */
  get listed(): Piece[] {
    return [...this.set.pieces].filter((piece) => piece.isListed && this.bodies.has(piece))
  }

  /** Follows the model. Returns a function that stops that. */
  open(): () => void {
    const { commits, saves, state, role } = this.site.model
    if (!state.rules.detach) return () => {}
    this.#follower = role.feed && new DebrisFollower(role.feed, this.set, this.site)
    const release = () => {
      this.#follower?.stop()
      if (this.#follower) this.site.touch()
      this.#follower = undefined
    }
    const stops = [
      commits.subscribe((transition) =>
        this.#follower ? this.#follower.follow(transition) : this.#follow(transition),
      ),
      saves.subscribe(() => this.#history.noteSave()),
      role.feed?.ended.subscribe(release),
      () => this.#follower?.stop(),
    ]
    return () => stops.forEach((stop) => stop?.())
  }

  beforeStep(seconds: number): void {
    const { site } = this
    this.bodies.beforeStep()
    if (!this.#follower?.advance(seconds)) return
    if (!site.body) site.signals.emit('updated')
    site.signals.emit('waiting')
  }

  afterStep(): void {
    const { bodies, site } = this
    const count = bodies.pieces.size
    this.isWaiting = this.isStirred = false
    if (count > 0) {
      this.isStirred = bodies.afterStep(site.shownView())
      if (this.isStirred) site.signals.emit('stirred')
      if (bodies.pieces.size < count) site.signals.emit('updated')
      this.isWaiting = this.#settler.afterStep()
      if (this.isWaiting) site.signals.emit('waiting')
    }
    this.set.announce()
  }

  save(): Uint8Array {
    return writeDebris(this.snapshot())
  }

  snapshot(): DebrisRecord {
    this.bodies.refresh()
    return this.set.record()
  }

  prepareRestore(kept: Uint8Array | DebrisRecord | null, state: SavedState): () => void {
    const record = ArrayBuffer.isView(kept) ? readDebris(kept, state) : (kept ?? { pieces: [], nextId: 1 })
    return () => {
      this.set.replace(record, state)
      this.#history.note(state.land)
    }
  }

  #follow(transition: Transition): void {
    const { set, site } = this
    if (transition.change.kind === 'reset') set.clear('restored')
    if (transition.change.kind === 'restore') this.#history.follow(transition)
    if (transition.home && !this.#settler.made(transition)) this.#history.followSettling(transition.home)
    if (transition.islands.length > 0)
      set.add(site.model.state, transition.islands, () => ({ ...site.map(), moves: { with: site.body } }))
    this.#history.note(transition.after)
  }
}
