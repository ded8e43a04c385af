import { invalid } from '../../arguments.js'
import type { Transition } from '../../edit/change.js'
import { changedChunks, isEndless, storedChunk } from '../../land/land.js'
import { checkCount } from '../../limits.js'
import { memoize } from '../../memoize.js'
import { encodeEdit } from '../../state/editBytes.js'
import { writeSave } from '../../state/save.js'
import type { State } from '../../state/state.js'
import { Terrain } from '../../Terrain.js'
import { CHUNK_PIXELS } from '../../units.js'
import { MAX_INFO_BYTES, randomId, type MessageOf } from '../messages.js'
import { fingerprintAt } from '../probe.js'
import { SHARE, type Outlet, type Shareable, type Source } from './source.js'

/** A `Terrain`, or the handle that `TerrainWorld.add` returned for one. */
export type Hostable = Terrain | { readonly terrain: Terrain; remove(): void }

const saveOf = /* @__PURE__ */ memoize(writeSave)

/** One level, as the host's clients know it. */
export class HostedLevel {
  readonly id = randomId()
  readonly terrain: Terrain
  readonly source?: Source
  readonly #info: string
  readonly #unsubscribe: () => void
  /** What clients have been told. It trails the model while nested edits wait to be announced. */
  #state: State
  /** By client: the px² of an endless map that are kept because it edited them first. */
  #kept = new WeakMap<object, number>()

  constructor(given: Hostable, info: unknown, outlet: Outlet, onTransition: (transition: Transition) => void) {
    const share = (given as Partial<Shareable> | null)?.[SHARE]
    if (!share && !(given instanceof Terrain)) {
      throw invalid(
        'terrain',
        "a Terrain, or a handle from TerrainWorld.add (of a component's handle, pass .terrain)",
        given,
      )
    }
    this.terrain = given instanceof Terrain ? given : given.terrain
    this.#info = JSON.stringify(info ?? null)
    if (this.#info === undefined) throw invalid('info', 'something that JSON can hold', info)
    checkCount(
      'bytes in info',
      new TextEncoder().encode(this.#info).length,
      MAX_INFO_BYTES,
      'Send an address, not the data.',
    )
    const { model } = this.terrain
    this.#state = model.state
    this.source = share?.(outlet)
    this.#unsubscribe = model.transitions.subscribe((transition) => {
      this.#state = { ...model.state, land: transition.after }
      if (transition.change.kind === 'reset') this.#kept = new WeakMap()
      onTransition(transition)
    })
  }

  /** The fields of a `state` that are the same for every client with this probe. */
  describe(probe: Uint8Array = new Uint8Array()) {
    const fingerprint = fingerprintAt(this.#state.land, probe)
    const debris = this.source?.allDebris() ?? new Uint8Array()
    return { level: this.id, info: this.#info, save: saveOf(this.#state), debris, probe, fingerprint }
  }

  /** Notes what a client's edit adds to the land that is kept. Returns false if that would come to more than `most` px². */
  keepFor(client: object, { before, after }: Transition, most: number): boolean {
    if (!isEndless(before)) return true
    const added = changedChunks(before, after).filter((key) => !storedChunk(before, key)).length
    const area = (this.#kept.get(client) ?? 0) + added * CHUNK_PIXELS * CHUNK_PIXELS
    if (area <= most) this.#kept.set(client, area)
    return area <= most
  }

  /** The message for a transition that has an edit, to those who did not make it. */
  messageFor({ change: { edit, by }, after, home }: Transition): MessageOf<'edit' | 'madeBy'> {
    const fields = { edit: encodeEdit(edit!), checksum: this.terrain.model.checksum(after) }
    if (!by) return { type: 'edit', sequence: 0, ...fields }
    return { type: 'madeBy', by, first: home ? 1 : 0, x: 0, y: 0, ...home, ...fields }
  }

  close(): void {
    this.#unsubscribe()
    this.source?.stop()
  }
}
