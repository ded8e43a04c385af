import type { Step } from '../../core/edit/change.js'
import type { Model } from '../../core/Model.js'
import type { View } from '../../core/query/hit.js'
import type { State } from '../../core/state/state.js'
import type { Body, World } from '../../physics/rapier.js'
import { DebrisFollower } from '../following/DebrisFollower.js'
import { Settler } from '../settling/Settler.js'
import { DebrisBodies } from './DebrisBodies.js'
import { DebrisHistory } from './DebrisHistory.js'
import { DebrisSet, type DebrisHome } from './DebrisSet.js'
import type { Piece } from './Piece.js'
import type { DebrisRecord } from './PieceRecord.js'

/** All of a level's debris: the pieces, their bodies, and the ways between them and the land. */
export class LevelDebris {
  readonly set: DebrisSet
  readonly bodies: DebrisBodies
  /** Where a host owns the debris. */
  follower?: DebrisFollower
  readonly #history: DebrisHistory
  readonly #settler: Settler

  constructor(
    private readonly model: Model,
    private readonly home: DebrisHome & { body(): Body | null; isAfloat(body: Body): boolean },
  ) {
    this.set = new DebrisSet(home)
    this.bodies = new DebrisBodies(this.set)
    this.#history = new DebrisHistory(this.set, model)
    this.#settler = new Settler(this.set, model, home.isAfloat)
  }

  /** The pieces that users can hold: those that have a body. */
  get listed(): Piece[] {
    return [...this.set.pieces].filter((piece) => piece.isListed && this.bodies.pieces.has(piece))
  }

  /** Follows the model. Returns a function that stops that. */
  open(): () => void {
    const { commits, saves, state, feed } = this.model
    if (!state.rules.detach) return () => {}
    this.follower = feed && new DebrisFollower(feed, this.model, this.set, this.home)
    const release = () => {
      this.follower?.stop()
      if (this.follower) this.home.touch()
      this.follower = undefined
    }
    const stops = [
      commits.subscribe((step) => (this.follower ? this.follower.follow(step) : this.#follow(step))),
      saves.subscribe(() => this.noteSave()),
      feed?.ended.subscribe(release),
      () => this.follower?.stop(),
    ]
    return () => stops.forEach((stop) => stop?.())
  }

  noteSave(): void {
    if (this.model.state.rules.detach) this.#history.noteSave()
  }

  record(): DebrisRecord {
    this.bodies.refresh()
    return this.set.record()
  }

  /** Call it just before the model goes to `state`. */
  replace(record: DebrisRecord, state: State): void {
    this.set.replace(record, state)
    this.#history.note(state.land)
  }

  /** After a step. Returns whether a piece waits to settle. */
  settle(world: World, ground: View | null): boolean {
    const { settleAfter } = this.home.limits()
    if (settleAfter === Infinity || !ground || this.model.isReplica) return false
    return this.#settler.afterStep(world, settleAfter, ground.space)
  }

  #follow(step: Step): void {
    const { set, home, model } = this
    if (step.change.kind === 'reset') set.clear('restored')
    if (step.change.kind === 'restore') this.#history.follow(step)
    if (step.home && !this.#settler.made(step)) this.#history.followSettling(step.home)
    if (step.islands.length > 0)
      set.add(model.state, step.islands, () => ({ ...home.map(), moves: { with: home.body() } }))
    this.#history.note(step.after)
  }
}
