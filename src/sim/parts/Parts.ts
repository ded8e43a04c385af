import { TerrainError } from '../../core/errors.js'
import type { SavedState } from '../../core/state/state.js'
import { PART_NAMES, type KnownParts } from './known.js'
import type { Part } from './Part.js'
import type { Site } from './Site.js'

/** What a level's parts were at one moment, by name. */
export type PartStates<Kept = unknown> = ReadonlyMap<string, Kept>

/** The parts of one level, and what a restored save holds for those that it does not have yet. */
export class Parts {
  /** In the order in which they step. It is replaced and never changed, so a part may come or go during a walk. */
  all: readonly Part<unknown>[] = []
  #unclaimed = new Map<string, Uint8Array>()

  constructor(private readonly site: Site) {}

  get<Name extends keyof KnownParts>(name: Name): KnownParts[Name] | undefined {
    return this.#named(name) as KnownParts[Name] | undefined
  }

  /** It gets what a restore has left waiting for it. Returns a function that takes it out again. */
  add(part: Part<unknown>): () => void {
    const { name, follow } = part
    const { state, role } = this.site.model
    if (name !== undefined && this.#named(name))
      throw new TerrainError('invalid-argument', `This terrain has its ${name} already.`)
    if (name !== undefined && this.#unclaimed.has(name)) {
      part.prepareRestore?.(this.#unclaimed.get(name), state)()
      this.#unclaimed.delete(name)
    }
    this.all = [...this.all, part].sort((a, b) => rankOf(a) - rankOf(b))
    const unfollow = name !== undefined && follow ? role.feed?.follow(name, follow.bind(part)) : undefined
    const disconnect = part.connect?.()
    this.site.signals.emit('waiting')
    return () => {
      disconnect?.()
      unfollow?.()
      this.all = this.all.filter((other) => other !== part)
    }
  }

  /** In the order of their names. */
  save(): PartStates<Uint8Array> {
    return this.#collect((part) => part.save?.())
  }

  snapshot(): PartStates {
    return this.#collect((part) => part.snapshot?.() ?? part.save?.())
  }

  /** Throws for a save with a part that nobody can ever claim. Playing on would leave that behind the land. */
  checkKnown(saved: PartStates): void {
    const unknown = [...saved.keys()].find((name) => !PART_NAMES.includes(name) && !this.#named(name))
    if (unknown === undefined) return
    const message = `This save holds "${unknown}", which this release does not know. Update react-destructible-terrain.`
    throw new TerrainError('unsupported-version', message)
  }

  /** Reads and checks all of them. Call the result just before the terrain goes to `state`. */
  prepareRestore(kept: PartStates, state: SavedState): () => void {
    const restores = this.all.flatMap((part) => part.prepareRestore?.(kept.get(part.name!) ?? null, state) ?? [])
    const unclaimed = [...kept].filter(([name]) => !this.#named(name))
    return () => {
      // Copies, because the bytes of a save are the user's.
      this.#unclaimed = new Map(unclaimed.map(([name, bytes]) => [name, Uint8Array.from(bytes as Uint8Array)]))
      for (const restore of restores) restore()
    }
  }

  forgetUnclaimed(): void {
    this.#unclaimed.clear()
  }

  #named(name: string): Part<unknown> | undefined {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].name === name) return this.all[i]
  }

  #collect<Kept>(keep: (part: Part<unknown>) => Kept | undefined): PartStates<Kept | Uint8Array> {
    const states = new Map<string, Kept | Uint8Array>(this.#unclaimed)
    for (const part of this.all) {
      const kept = keep(part)
      if (kept !== undefined) states.set(part.name!, kept)
    }
    return new Map([...states].sort(([a], [b]) => (a < b ? -1 : 1)))
  }
}

function rankOf({ name }: Part<unknown>): number {
  return PART_NAMES.includes(name!) ? PART_NAMES.indexOf(name!) : PART_NAMES.length
}
