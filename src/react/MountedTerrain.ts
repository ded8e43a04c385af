import { Group, type WebGLRenderer } from 'three'
import type { Change, Step } from '../core/edit/change.js'
import { Emitter, runAll } from '../core/Emitter.js'
import type { View } from '../core/query/hit.js'
import type { Terrain } from '../core/Terrain.js'
import type { Images } from '../render/Look.js'
import { createHandle } from './createHandle.js'
import { Level } from './Level.js'
import { Placement } from './Placement.js'
import { MAX_FLUSH_EVERY, type Settings } from './settings.js'
import type { Simulation } from './Simulation.js'
import type { Stage } from './Stage.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** One `<DestructibleTerrain>` for its whole life. It knows the present level, and decides when a batch runs. */
export class MountedTerrain {
  readonly object = new Group()
  readonly placement = new Placement(this.object)
  readonly changes = new Emitter<Change>()
  /** Another level has started. */
  readonly levels = new Emitter<void>()
  readonly handle: TerrainHandle = createHandle(this)
  level?: Level
  #dirty = false
  #flushing = false
  #framesSinceBatch = MAX_FLUSH_EVERY
  #leaveSteps?: () => void

  constructor(
    readonly stage: Stage,
    readonly simulation: Simulation | null,
    readonly renderer: WebGLRenderer,
    public terrain: Terrain,
    public settings: Settings,
    public images: Images,
  ) {}

  /** The land as the world sees it, or `null` when unmounted or scaled to nothing. */
  view(): View | null {
    const space = this.stage.terrains.has(this) ? this.placement.get().space : null
    return space && this.terrain.model.view(space)
  }

  /** Takes the props of a render. */
  update(terrain: Terrain, settings: Settings, images: Images): void {
    const [last, renamed] = [this.terrain, settings.name !== this.settings.name]
    Object.assign(this, { terrain, settings, images })
    this.placement.resize(terrain, settings.width)
    if (renamed) this.stage.cast.emit()
    if (terrain !== last) this.levels.emit()
  }

  /** Opens the terrain to edits and queries. Returns a function that closes it. */
  enter(): () => void {
    const unsubscribe = this.terrain.model.steps.subscribe(({ change }) =>
      runAll([() => this.changes.emit(change), () => this.settings.onChange?.(change)]),
    )
    this.stage.terrains.add(this)
    this.stage.cast.emit()
    return () => {
      unsubscribe()
      this.stage.terrains.delete(this)
      this.stage.cast.emit()
    }
  }

  /** Builds the picture and the colliders. Returns a function that frees them. */
  build(): () => void {
    const level = (this.level = new Level(this, this.terrain.model, this.images))
    const canvas = this.renderer.domElement
    const restored = () => {
      level.redraw()
      this.stage.invalidate()
    }
    canvas.addEventListener('webglcontextrestored', restored)
    const stops = [
      level.model.steps.subscribe((step) => this.#hear(level, step)),
      this.simulation?.afterStep(() => level.afterStep() && this.touch()),
    ]
    this.#joinSteps()
    return () => {
      canvas.removeEventListener('webglcontextrestored', restored)
      for (const stop of [...stops, this.#leaveSteps]) stop?.()
      this.level = undefined
      this.stage.release(this)
      level.dispose()
    }
  }

  /** Asks for a batch. */
  touch(): void {
    // Moves to the end of the step callbacks, so that an edit made in another of them still counts in that step.
    // Not for an edit that a batch caused, or a chain reaction could keep one step from ever starting.
    if (!this.#dirty && this.level && !this.stage.isSettling && !this.#flushing) this.#joinSteps()
    this.#dirty = true
    this.stage.invalidate()
  }

  frame(): void {
    this.#tick()
    if (this.#framesSinceBatch < MAX_FLUSH_EVERY) this.#framesSinceBatch++
    if (this.#dirty && this.settings.flushEvery < Infinity) this.stage.invalidate()
  }

  flush(): void {
    if (!this.level || this.#flushing) return
    const wasDirty = this.#dirty
    this.#dirty = false
    this.#framesSinceBatch = 0
    this.#flushing = true
    try {
      const born = wasDirty ? this.level.flush() : []
      this.level.follow()
      this.stage.release(this)
      if (wasDirty) this.stage.invalidate()
      runAll([...born.map((debris) => () => this.settings.onDebris?.(debris)), () => this.stage.settle()])
    } finally {
      this.#flushing = false
    }
  }

  #hear(level: Level, step: Step): void {
    this.touch()
    level.note(step)
  }

  #joinSteps(): void {
    this.#leaveSteps?.()
    this.#leaveSteps = this.simulation?.beforeStep(this.#beforeStep)
  }

  readonly #beforeStep = () => {
    this.#tick()
    this.level?.debris.beforeStep()
  }

  #tick(): void {
    const { flushEvery } = this.settings
    this.level?.follow()
    if (this.#dirty && (flushEvery === 1 || this.#framesSinceBatch >= flushEvery)) this.flush()
    else this.stage.settle()
  }
}
