import { TerrainError } from '../core/errors.js'
import type { Level } from '../sim/level/Level.js'
import type { KnownParts } from '../sim/parts/known.js'
import { LONGEST_FRAME, type Attachment } from './Attachment.js'
import { isPlaceholder } from './terrain/followed.js'
import type { SceneTerrain } from './terrain/SceneTerrain.js'

/** Shows one part of one level. */
export interface PartView<Settings> {
  /** Returns whether it needs another frame. */
  frame(seconds: number, settings: Settings): boolean
  dispose(): void
}

/** How to make a kind of part, and to show it. */
export interface PartKind<Part, Settings> {
  /** For errors. */
  component: string
  make(level: Level, settings: Settings): Part
  configure(part: Part, settings: Settings): void
  view(part: Part, level: Level): PartView<Settings>
}

/** Gives each level of a terrain a part that needs nothing of the last level's, and keeps a view on that. */
export class SceneAddition<Part extends KnownParts['fire' | 'collapse'], Settings> implements Attachment<Settings> {
  #bond?: { level: Level; part: Part; remove: () => void }
  #view?: PartView<Settings>
  #settings!: Settings
  #isShown = false

  constructor(
    private readonly owner: SceneTerrain,
    private readonly kind: PartKind<Part, Settings>,
  ) {}

  configure(settings: Settings): void {
    const { owner, kind } = this
    const { level } = owner
    this.#settings = settings
    owner.scene.invalidate()
    if (this.#bond?.level === level) return kind.configure(this.#bond.part, settings)
    this.release()
    if (isPlaceholder(level.terrain)) return
    const part = kind.make(level, settings)
    if (level.parts.get(part.name))
      throw new TerrainError('invalid-argument', `A terrain can have only one <${kind.component}>.`)
    this.#bond = { level, part, remove: level.parts.add(part) }
  }

  show(): () => void {
    this.#isShown = true
    this.owner.scene.invalidate()
    return () => {
      this.#isShown = false
      this.#dropView()
    }
  }

  frame(seconds: number): void {
    if (!this.#bond || !this.#isShown) return
    const { level, part } = this.#bond
    this.#view ??= this.kind.view(part, level)
    const isPaused = level.physics?.paused
    if (this.#view.frame(isPaused ? 0 : Math.min(seconds, LONGEST_FRAME), this.#settings) && !isPaused)
      this.owner.scene.invalidate()
  }

  release(): void {
    this.#dropView()
    this.#bond?.remove()
    this.#bond = undefined
  }

  #dropView(): void {
    this.#view?.dispose()
    this.#view = undefined
    this.owner.scene.invalidate()
  }
}
