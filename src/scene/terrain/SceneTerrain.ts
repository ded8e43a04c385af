import type { Camera, Group } from 'three'
import { object } from '../../core/arguments.js'
import type { Change } from '../../core/edit/change.js'
import { Emitter } from '../../core/Emitter.js'
import { TerrainError } from '../../core/errors.js'
import { pixelWindowOf, type WindowOptions } from '../../core/land/window.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Backend } from '../../render/Backend.js'
import type { Images } from '../../render/land/Appearance.js'
import { drawImage } from '../../render/land/drawImage.js'
import type { Piece } from '../../sim/debris/Piece.js'
import { followBlasts } from '../../sim/following/followBlasts.js'
import { Level } from '../../sim/level/Level.js'
import type { PhysicsWorld } from '../../sim/PhysicsWorld.js'
import type { BodyLinks, CollisionHandlers } from '../ScenePhysics.js'
import type { TerrainScene } from '../TerrainScene.js'
import { BodyLink } from './BodyLink.js'
import { LevelView } from './LevelView.js'
import { Placement } from './Placement.js'
import type { SceneSettings } from './settings.js'

/** A terrain's group in a scene. It plays one level after another, and keeps a view on the present one. */
export class SceneTerrain {
  /** The changes of every level. */
  readonly changes = new Emitter<Change>()
  readonly births = new Emitter<Piece>()
  /** Debris or fluid may have moved, come or gone. */
  readonly moved = new Emitter<void>()
  /** Another level has started. */
  readonly levelChanged = new Emitter<void>()
  level!: Level
  settings!: SceneSettings
  images!: Images
  /** Without one, a level runs and has no picture. `start` takes up a new one. */
  backend?: Backend
  readonly #placement: Placement
  readonly #handlers: CollisionHandlers = {}
  readonly #link: BodyLink
  #view?: LevelView

  constructor(
    readonly scene: TerrainScene,
    readonly object: Group,
    private readonly physics: PhysicsWorld | null,
    readonly links: BodyLinks | null,
  ) {
    this.#placement = new Placement(object)
    this.#link = new BodyLink(links, object, this.#handlers, false)
  }

  /** That of the present level, from `start` until `leave`. */
  get view(): LevelView | undefined {
    return this.#view
  }

  /** Takes new options, and with another terrain makes another level. It builds nothing and tells nobody. */
  configure(terrain: Terrain, settings: SceneSettings, images: Images): void {
    this.settings = settings
    this.images = images
    this.#handlers.onCollisionEnter = settings.onCollisionEnter
    this.#handlers.onCollisionExit = settings.onCollisionExit
    this.#placement.resize(terrain, settings.level)
    if (terrain !== this.level?.terrain) this.level = this.#levelOf(terrain)
    this.level.settings = settings.level
  }

  /** Lets the level take edits. Returns a function that closes it. */
  open(): () => void {
    const closes = [this.level.open(), followBlasts(this.scene.simulation, this.level)]
    return () => closes.forEach((close) => close?.())
  }

  /** Lets explosions, projectiles and hooks find the level. */
  join(): void {
    this.scene.simulation.add(this.level)
    this.scene.terrainsChanged.emit()
    this.levelChanged.emit()
  }

  /** Builds the bodies and the picture, or brings them up to date with the options. */
  start(): void {
    const { backend, images, settings } = this
    if (backend && !(this.#view?.backend === backend && this.#view.suits(images, settings.style))) {
      this.#view?.dispose()
      this.#view = undefined
      this.#view = new LevelView(this.level, this.object, backend, images, settings.style, this.links)
    }
    this.scene.simulation.start(this.level)
    this.#view?.setStyle(settings.style)
  }

  frame(camera: Camera, seconds: number): void {
    this.links?.frame()
    this.scene.simulation.frame(this.level, seconds)
    this.#view?.frame(camera)
  }

  /** Frees what `start` built for a level, and undoes `join`. Both can be done again, and only a level that is over loses its debris. */
  leave(level: Level, isOver = level !== this.level): void {
    this.#view?.dispose()
    this.#view = undefined
    this.#link.set(null)
    this.scene.simulation.remove(level)
    this.scene.terrainsChanged.emit()
    if (!isOver) return
    level.debris.set.clear('removed')
    level.debris.set.announce()
  }

  toImage(options: WindowOptions) {
    if (!this.level.isOpen) throw new TerrainError('invalid-argument', 'toImage needs a terrain that is mounted.')
    if (!this.backend) throw new TerrainError('invalid-argument', 'toImage needs a renderer. Call update first.')
    const { state } = this.level.model
    const window = pixelWindowOf('toImage', object('options', options).bounds, state.land, this.level.space())
    return drawImage(this.backend, this.images, this.settings.style, state, window)
  }

  #levelOf(terrain: Terrain): Level {
    const { invalidate, removals } = this.scene
    const level = new Level(terrain, this.physics, this.settings.level, this.#placement.get)
    level.changes.subscribe((change) => this.changes.emit(change))
    level.debris.set.births.subscribe((piece) => this.births.emit(piece))
    level.removals.subscribe((removal) => {
      if (this.#view) removals.emit({ ...removal, level, appearance: this.#view.appearance })
    })
    level.signals.subscribe((signal) => {
      if (signal === 'updated') {
        this.#link.set(level.body)
        this.#view?.update()
      }
      if (signal !== 'waiting') this.moved.emit()
      if (signal !== 'stirred') invalidate()
    })
    return level
  }
}
