import { applyEdit, jump } from './edit/applyEdit.js'
import type { Change, Transition } from './edit/change.js'
import type { CheckedEdit } from './edit/edit.js'
import { Emitter } from './Emitter.js'
import { TerrainError } from './errors.js'
import { changedChunks, isEndless, onMapOf, type Land } from './land/land.js'
import type { View } from './query/hit.js'
import { OWNER } from './Role.js'
import { PIXEL_SPACE, type Space } from './space.js'
import { checksummer, shareChunks } from './state/checksum.js'
import { isEqual } from './isEqual.js'
import { rulesBytes } from './state/rulesBytes.js'
import type { State } from './state/state.js'

/** The changing thing behind a `Terrain`: its present state, and who is told when that moves on. */
export class Model {
  readonly transitions = new Emitter<Transition>()
  /**
   * Each transition before `transitions` has it, also one that changes nothing. It is for what must never be behind `state`, so its
   * listeners may run no code of the user's.
   */
  readonly commits = new Emitter<Transition>()
  /** The user has saved the present state. */
  readonly saves = new Emitter<void>()
  state: State
  role = OWNER
  #checksum?: ReturnType<typeof checksummer>

  constructor(state: State) {
    this.state = state
  }

  view(space: Space = PIXEL_SPACE): View {
    return { land: this.state.land, rules: this.state.rules, space }
  }

  apply(edit: CheckedEdit, origin: Change['origin'] = 'local'): Change {
    return this.commit(applyEdit(this.state, edit, origin))
  }

  /** Takes a transition that was worked out from the present land. */
  commit(transition: Transition, start = this.state.start): Change {
    const moved = transition.change.bounds !== null || changedChunks(this.state.start, start).length > 0
    this.#advance(transition, start)
    if (moved) this.transitions.emit(transition)
    return transition.change
  }

  /** Takes transitions that follow from each other as one, so that nobody sees the land between them. */
  commitAll(transitions: readonly Transition[]): void {
    for (const transition of transitions) this.#advance(transition, this.state.start)
    this.transitions.emitAll(transitions.filter(({ change }) => change.bounds))
  }

  /** Goes to other land of this same map. */
  jumpTo({ start, land }: Pick<State, 'start' | 'land'>, kind: 'reset' | 'restore', origin: Change['origin']): Change {
    return this.commit(jump(this.state.land, land, this.state.rules, kind, origin), start)
  }

  /** Checks that a state from elsewhere fits this terrain, and makes it share the chunks that are equal. */
  adopt(other: State): State {
    const { rules, start, land } = this.state
    if (other.rules === rules && other.start === start) return other
    const remedy = isEndless(other.land)
      ? 'Restore it on a terrain that is made as it was.'
      : 'Use Terrain.load to open it.'
    if (other.land.width !== land.width || other.land.height !== land.height) {
      throw new TerrainError(
        'size-mismatch',
        `That state is of a ${other.land.width}×${other.land.height} px map, but this terrain is ` +
          `${land.width}×${land.height} px. ${remedy}`,
      )
    }
    if (rulesBytes(other.rules).join() !== rulesBytes(rules).join()) {
      const odd = other.rules.materials.find((material) => !rules.materials.some((own) => isEqual(own, material)))
      throw new TerrainError(
        'invalid-argument',
        `That state has other materials, islands or anchors than this terrain${odd ? `: "${odd.name}" differs` : ''}. ${remedy}`,
      )
    }
    const own = (edited: Land) => (isEndless(land) ? onMapOf(start, edited) : edited)
    const shared = shareChunks(own(other.start), start)
    const sharedStart = isEndless(land) && changedChunks(start, shared).length === 0 ? start : shared
    return { rules, start: sharedStart, land: shareChunks(shareChunks(own(other.land), sharedStart), land) }
  }

  /** Throws if a host owns the level. `what` is the call that would change it. */
  checkOwned(what: string): void {
    if (this.role.name === 'follower')
      throw new TerrainError('invalid-argument', `This level follows a host, so only the host can ${what}.`)
  }

  checksum(land = this.state.land): string {
    return (this.#checksum ??= checksummer(this.state.rules, land))(land)
  }

  #advance(transition: Transition, start: Land): void {
    this.state = { rules: this.state.rules, start, land: transition.after }
    this.commits.emit(transition)
  }
}
