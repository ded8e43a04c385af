import { applyEdit, jump } from '../../edit/applyEdit.js'
import { madeBy, type Change, type Transition } from '../../edit/change.js'
import type { CheckedEdit } from '../../edit/edit.js'
import type { Land } from '../../land/land.js'
import { isOverLimit } from '../../limits.js'
import { OWNER } from '../../Role.js'
import { checksummer, shareChunks } from '../../state/checksum.js'
import type { State } from '../../state/state.js'
import { Terrain } from '../../Terrain.js'

export interface Proposal {
  sequence: number
  edit: CheckedEdit
  /** What it did when it was first shown. */
  transition: Transition
}

/** A client's copy of one level: the land the host has confirmed, and on top of it the edits that it has not yet. */
export class Replica {
  readonly terrain: Terrain
  pending: Proposal[] = []
  readonly #unsubscribe: () => void
  #confirmed: State
  readonly #checksum: (land: Land) => string
  /** Whether what is shown may differ from the confirmed land plus the pending edits. */
  #reordered = false
  #answersSinceReplay = 0

  constructor(state: State, nextSequence: () => number, propose: () => void) {
    this.terrain = Terrain.fromState(state)
    this.#confirmed = state
    this.#checksum = checksummer(state.rules, state.land)
    this.#unsubscribe = this.terrain.model.transitions.subscribe((transition) => {
      if (transition.change.origin !== 'local') return
      // Only the host can reset or restore.
      if (!transition.change.edit) return this.#show('correction')
      this.pending.push({ sequence: nextSequence(), edit: transition.change.edit as CheckedEdit, transition })
      propose()
    })
  }

  get confirmed(): State {
    return this.#confirmed
  }

  stop(): void {
    const { model } = this.terrain
    const { feed } = model.role
    this.#unsubscribe()
    model.role = OWNER
    feed?.ended.emit()
  }

  /**
   * Takes the host's next edit. `source` is its sequence, or else says why no player made it. Returns false, having
   * changed nothing, if the result is not what the host got.
   */
  confirm(edit: CheckedEdit, source: number | { by: string; home: Transition['home'] }, checksum: string): boolean {
    const { land } = this.#confirmed
    const own = this.pending.find((proposal) => proposal.sequence === source)
    const transition = own?.transition.before === land ? own.transition : applyEdit(this.#confirmed, edit, 'remote')
    if (this.#checksum(transition.after) !== checksum) return false
    this.#confirmed = { ...this.#confirmed, land: transition.after }

    const { model } = this.terrain
    const show = (shown: Transition) =>
      model.commit(typeof source === 'number' ? shown : madeBy(shown, source.by, source.home))
    if (own) this.settle(own.sequence, false)
    else if (model.state.land === land) show(transition)
    else {
      // Applied to what the player sees, so that land which already fell here does not fall again.
      this.#reordered = true
      show(guess(model.state, edit, 'remote'))
    }
    return true
  }

  /** Forgets the proposals up to `sequence`, the last of which the host may have `dropped`. */
  settle(sequence: number, dropped: boolean): void {
    this.pending = this.pending.filter((proposal) => proposal.sequence > sequence)
    this.#reordered ||= dropped
    // A replay costs an edit for each one pending, so a client that is far behind replays less often.
    const due = this.#reordered && 2 * ++this.#answersSinceReplay >= this.pending.length
    const settled = this.pending.length === 0 && this.terrain.model.state.land !== this.#confirmed.land
    if (due || settled) this.#show('correction')
  }

  /** Forgets a proposal, and leaves the land to `replace`. */
  forget(proposal: Proposal): void {
    this.pending = this.pending.filter((other) => other !== proposal)
  }

  /** Takes the host's whole state. */
  replace(state: State, handled: number, origin: Change['origin']): void {
    this.#confirmed = this.terrain.model.adopt(state)
    this.pending = this.pending.filter((proposal) => proposal.sequence > handled)
    this.#show(origin)
  }

  /** Replays the pending edits on the confirmed land without announcing them, and shows the difference. */
  #show(origin: Change['origin']): void {
    const { model } = this.terrain
    const { rules, start } = this.#confirmed
    let { land } = this.#confirmed
    for (const proposal of this.pending) {
      proposal.transition = guess({ rules, start, land }, proposal.edit, 'local')
      land = proposal.transition.after
    }
    land = shareChunks(land, model.state.land)
    if (this.pending.length === 0) this.#confirmed = { rules, start, land }
    this.#reordered = false
    this.#answersSinceReplay = 0
    model.jumpTo({ start, land }, 'restore', origin)
  }
}

/** On land that the host does not have, an edit may pass a limit. It then shows nothing until the host answers. */
function guess(state: State, edit: CheckedEdit, origin: Change['origin']): Transition {
  try {
    return applyEdit(state, edit, origin)
  } catch (error) {
    if (!isOverLimit(error)) throw error
    return jump(state.land, state.land, state.rules, edit.kind, origin)
  }
}
