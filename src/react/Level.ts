import type { Object3D, WebGLRenderer } from 'three'
import type { Step } from '../core/edit/change.js'
import { compose, scaling } from '../core/geometry/affine.js'
import { joinBounds, scaleBounds, type Bounds } from '../core/geometry/bounds.js'
import type { Land } from '../core/land/land.js'
import type { Model } from '../core/Model.js'
import type { State } from '../core/state/state.js'
import { UNITS } from '../core/units.js'
import { liftBuried } from '../physics/lift.js'
import { isAlive } from '../physics/rapier.js'
import { TerrainBody } from '../physics/TerrainBody.js'
import { DebugLines } from '../render/DebugLines.js'
import { Easel } from '../render/Easel.js'
import type { Images } from '../render/Look.js'
import type { Picture } from '../render/Picture.js'
import { DebrisField } from './DebrisField.js'
import { dirtFromCarve } from './dirt.js'
import type { Place, Placement } from './Placement.js'
import type { Debris } from './props.js'
import type { Settings } from './settings.js'
import type { Simulation } from './Simulation.js'
import type { Stage } from './Stage.js'

/** What a level needs from the component that shows it. */
export interface LevelHost {
  readonly stage: Stage
  readonly simulation: Simulation | null
  readonly settings: Settings
  readonly renderer: WebGLRenderer
  readonly object: Object3D
  readonly placement: Placement
}

/** What has happened since the last batch that cannot be read off the land. */
interface Backlog {
  islands: Land[]
  /** Where land may have been added, in map pixels. */
  added?: Bounds
  jumped?: 'reset' | 'restore'
}

/** The followers of one model: its picture, its colliders and its debris. They catch up in `flush`. */
export class Level {
  readonly debris = new DebrisField(this)
  easel!: Easel
  body?: TerrainBody
  #picture!: Picture
  #lines?: DebugLines
  #shown: State
  #placed?: Place
  #backlog: Backlog = { islands: [] }
  #unregister?: () => void

  constructor(
    private readonly host: LevelHost,
    readonly model: Model,
    images: Images,
  ) {
    this.#shown = model.state
    host.object.add(this.debris.object)
    this.configure(images)
  }

  get stage(): Stage {
    return this.host.stage
  }

  get settings(): Settings {
    return this.host.settings
  }

  /** Catches up with the props. Only what differs is rebuilt. */
  configure(images: Images): void {
    if (images !== this.easel?.look.images) this.#dress(images)
    this.easel.look.setStyle(this.settings.style)
    if (this.settings.lines !== Boolean(this.#lines)) this.#toggleLines()
    this.#configureBody()
    this.follow()
    this.stage.invalidate()
  }

  note(step: Step): void {
    const { kind, bounds } = step.change
    const backlog = this.#backlog
    if (kind === 'reset' || kind === 'restore') {
      backlog.jumped = backlog.jumped === 'reset' ? 'reset' : kind
      if (kind === 'reset') backlog.islands = []
    }
    backlog.islands.push(...step.islands)
    if (kind !== 'carve' && bounds) backlog.added = joinBounds(bounds, backlog.added ?? bounds)
    if (kind !== 'carve' || !this.stage.spectacles.hasListeners) return
    const { space, z } = this.host.placement.get()
    if (space) this.stage.spectacles.emit(dirtFromCarve(this.model.view(space), this.easel.look, z, step))
  }

  /** Keeps the picture and the body on the group. It does nothing while that is still. */
  follow(): void {
    const place = this.host.placement.get()
    if (place === this.#placed) return
    this.#placed = place
    this.#picture.place(place.local)
    this.body?.place(
      compose(place.local, scaling(1 / UNITS)),
      place.world,
      place.z,
      !this.host.simulation?.context.isPaused,
    )
  }

  /** Returns the debris that came loose. */
  flush(): Debris[] {
    const before = this.#shown.land
    const state = (this.#shown = this.model.state)
    const { islands, added, jumped } = this.#backlog
    this.#backlog = { islands: [] }
    this.follow()
    this.#picture.show(state)
    this.#lines?.show(state.land)
    this.body?.show(state.land)

    const { simulation } = this.host
    const { space, z } = this.#placed!
    const physics =
      simulation && this.body ? ([simulation, this.body.options] as [Simulation, TerrainBody['options']]) : null
    if (jumped === 'reset') this.debris.clear()
    const body = this.body?.body ?? null
    const born = space
      ? islands.flatMap((land) => this.debris.add({ ...state, land }, { space, z, body }, physics) ?? [])
      : []
    if (jumped) this.debris.removeRestored(state.land)
    if (!physics) return []
    born.push(...this.debris.flush(physics))
    if (added && space) {
      const terrains = new Set([...this.stage.terrains].map((terrain) => terrain.level?.body?.body))
      liftBuried(
        physics[0].world,
        this.model.view(space),
        before,
        scaleBounds(added, UNITS),
        physics[1].collisionGroups,
        (other) => terrains.has(other),
      )
    }
    return born.filter((debris) => isAlive(physics[0].world, debris.body))
  }

  /** Returns whether a batch is needed. */
  afterStep(): boolean {
    return this.debris.afterStep(this.#ground)
  }

  /** Render targets are blank after a lost context. */
  redraw(): void {
    this.#picture.redraw()
    for (const { picture } of this.debris.pieces) picture?.redraw()
  }

  dispose(): void {
    this.#removeBody()
    this.debris.object.removeFromParent()
    this.#lines?.dispose()
    this.#picture.dispose()
    this.easel.dispose()
  }

  readonly #ground = () => {
    const space = this.#placed?.space
    return space ? { land: this.#shown.land, rules: this.#shown.rules, space } : null
  }

  #dress(images: Images): void {
    this.#picture?.dispose()
    this.easel?.dispose()
    this.easel = new Easel(this.host.renderer, images, this.#shown.land)
    this.#picture = this.easel.picture()
    this.#picture.show(this.#shown)
    if (this.#lines) this.#picture.object.add(this.#lines.object)
    this.host.object.add(this.#picture.object)
    for (const piece of this.debris.pieces) piece.drawOn(this.easel)
    this.#placed = undefined
  }

  #toggleLines(): void {
    this.#lines?.dispose()
    this.#lines = this.#lines ? undefined : new DebugLines()
    if (!this.#lines) return
    this.#lines.show(this.#shown.land)
    this.#picture.object.add(this.#lines.object)
  }

  #configureBody(): void {
    const { simulation, object } = this.host
    const options = this.settings.body
    if (!simulation || !options) return this.#removeBody()
    if (this.body) {
      if (JSON.stringify(options) !== JSON.stringify(this.body.options)) this.body.configure(options)
      return
    }
    this.body = new TerrainBody(simulation, this.#shown.rules, options, this.#shown.land)
    this.#unregister = simulation.register(
      this.body.body,
      object,
      {
        onCollisionEnter: (event) => this.settings.onCollisionEnter?.(event),
        onCollisionExit: (event) => this.settings.onCollisionExit?.(event),
      },
      false,
    )
    this.#placed = undefined
  }

  #removeBody(): void {
    this.debris.clear()
    this.#unregister?.()
    this.body?.dispose()
    this.body = this.#unregister = undefined
  }
}
