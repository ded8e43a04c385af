import type { Change, Step } from '../../core/edit/change.js'
import { Emitter, runAll } from '../../core/Emitter.js'
import { transformBounds } from '../../core/geometry/affine.js'
import { noBounds } from '../../core/geometry/bounds.js'
import { mapBounds } from '../../core/land/land.js'
import type { View } from '../../core/query/hit.js'
import { worldSpace, type Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Census } from '../../physics/bodies/Census.js'
import type { Body } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import { LevelDebris } from '../debris/LevelDebris.js'
import type { LevelFluids } from '../fluids/LevelFluids.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { Backlog } from './Backlog.js'
import { Ground } from './Ground.js'
import { liftCrushed, liftFromNewLand } from './lifting.js'
import { MAX_FLUSH_EVERY, type LevelSettings } from './options.js'
import type { Place } from './place.js'
import { carvedAway, type Removal } from './removal.js'

/**
 * A terrain in play. While it is open it takes edits, and notes them. While it runs it also has bodies, which catch up
 * with the edits in a batch. Stopping it loses nothing.
 */
export class Level {
  /** Each change, at once. */
  readonly changes = new Emitter<Change>()
  readonly removals = new Emitter<Removal>()
  /** It waits for a batch. */
  readonly touched = new Emitter<void>()
  /** `shown`, `place`, the debris or a body is new. */
  readonly updated = new Emitter<void>()
  /** Debris has moved in a step. */
  readonly stirred = new Emitter<void>()
  /** A step of so many seconds is over. */
  readonly stepped = new Emitter<number>()
  readonly debris: LevelDebris
  fluids: LevelFluids | null = null
  /** The fluids of a restored save, while there are no `fluids` to take them. */
  waitingFluids: Uint8Array | null = null
  /** The state that the last batch caught up with. */
  shown: State
  /** Where the bodies are. `locate` knows better between batches. */
  place?: Place
  /** Around the map at that place, in world units. */
  bounds = noBounds()
  batches = 0
  isOpen = false
  isRunning = false
  readonly #ground: Ground | null
  #backlog: Backlog | null = null
  /** Whether a piece is waiting its time to settle. */
  #isSettling = false
  #framesSinceBatch = MAX_FLUSH_EVERY

  constructor(
    readonly terrain: Terrain,
    readonly physics: PhysicsWorld | null,
    public settings: LevelSettings,
    readonly locate: () => Place,
  ) {
    this.shown = terrain.model.state
    this.#ground = physics && new Ground(physics)
    this.debris = new LevelDebris(terrain.model, {
      limits: () => this.settings.debris,
      map: () => ({ space: this.space(), z: this.locate().z }),
      body: () => this.body,
      isAfloat: (body) => this.fluids?.isAfloat(body) ?? false,
      touch: () => this.touch(),
      wake: () => this.touched.emit(),
      follows: () => terrain.model.feed !== undefined,
      removals: this.removals,
    })
    this.debris.set.departures.subscribe((removal) => this.settings.onDebrisRemove?.(removal))
  }

  get body(): Body | null {
    return this.#ground?.body ?? null
  }

  /** Where the map is. Of a terrain that is scaled to nothing, where it would be with no transform. */
  space(): Space {
    const { space, local } = this.locate()
    return space ?? worldSpace(local)
  }

  /** The land as the world sees it, or `null` when closed or scaled to nothing. */
  view(): View | null {
    const space = this.isOpen ? this.locate().space : null
    return space && this.terrain.model.view(space)
  }

  /** The land as its colliders have it. */
  shownView(): View | null {
    const space = this.place?.space
    return space ? { land: this.shown.land, rules: this.shown.rules, space } : null
  }

  /** Returns a function that closes it. */
  open(): () => void {
    const stops = [this.debris.open(), this.terrain.model.steps.subscribe((step) => this.#hear(step))]
    this.isOpen = true
    return () => {
      this.isOpen = false
      for (const stop of stops) stop()
    }
  }

  /** Makes the bodies that are missing, and applies `settings` to the others. */
  start(): void {
    if (!this.isRunning) this.shown = this.terrain.model.state
    this.isRunning = true
    const { colliders: kind, type, interior, debris } = this.settings
    const surface = this.#surface()
    if (kind) this.#ground?.configure({ kind, type, interior, ...surface }, this.shown)
    else this.#ground?.remove()
    this.#follow()
    this.debris.bodies.start(kind ? this.physics : null, surface, debris)
    this.updated.emit()
  }

  /** Takes its bodies out of the world. The debris keeps its place and motion. */
  stop(): void {
    this.isRunning = false
    this.#ground?.remove()
    this.debris.bodies.stop()
  }

  /** Takes over its bodies in a restored world, and returns those that are there. Call `start` next. */
  adopt(): (Body | null)[] {
    this.#ground?.adopt()
    return [this.body, ...this.debris.bodies.adopt()]
  }

  /** Asks for a batch. */
  touch(): Backlog {
    this.touched.emit()
    return (this.#backlog ??= new Backlog())
  }

  /** Follows the terrain's place, and runs a batch if one is due. */
  tick(isNeverLifted: (body: Body) => boolean): void {
    const { flushEvery } = this.settings
    if (this.#backlog && (flushEvery === 1 || this.#framesSinceBatch >= flushEvery)) this.flush(isNeverLifted)
    else if (this.isRunning && this.#follow()) this.updated.emit()
  }

  countFrame(): void {
    if (this.#framesSinceBatch < MAX_FLUSH_EVERY) this.#framesSinceBatch++
    // Where frames are drawn on demand, time passes only while somebody asks for them, and not every frame has a step.
    const waits = this.#isSettling && !this.physics!.paused
    if (waits || (this.#backlog && this.settings.flushEvery < Infinity)) this.touched.emit()
  }

  /** Runs a batch. The user's code runs only at its end, and so may start another. */
  flush(isNeverLifted: (body: Body) => boolean): void {
    if (!this.isRunning) return
    const backlog = this.#backlog
    this.#backlog = null
    this.#framesSinceBatch = 0
    this.batches++
    if (!this.#follow() && !backlog) return
    if (backlog) this.#catchUp(backlog, isNeverLifted)
    this.updated.emit()
    this.debris.set.announce()
  }

  beforeStep(): void {
    this.#ground?.beforeStep()
    this.debris.bodies.beforeStep()
    this.moveDebris(this.physics!.world.timestep)
  }

  /** Moves the debris that follows a host. */
  moveDebris(seconds: number): void {
    if (!this.isRunning || !this.debris.follower?.advance(seconds)) return
    if (!this.body) this.updated.emit()
    this.touched.emit()
  }

  /** `isCharacter` is given if there are any. */
  afterStep(census: Census, isCharacter?: (body: Body) => boolean): void {
    this.#ground?.afterStep()
    if (this.isRunning) {
      this.fluids?.afterStep(this.physics!.world, census)
      const isStirred = this.#followDebris()
      if (isStirred || isCharacter) this.#liftCrushed(census, isCharacter)
    }
    this.#settleDebris()
    if (this.stepped.hasListeners) this.stepped.emit(this.physics!.world.timestep)
  }

  #liftCrushed(census: Census, isCharacter?: (body: Body) => boolean): void {
    const view = this.isRunning && this.body && this.shownView()
    if (!view) return
    const isPress = (body: Body) => this.debris.bodies.isDebris(body) || isCharacter?.(body) === true
    liftCrushed(
      this.physics!.world,
      census.awakeIn(this.bounds),
      { view, z: this.place!.z, surface: this.#surface() },
      isPress,
    )
  }

  /** Returns whether any piece is awake. */
  #followDebris(): boolean {
    const { bodies } = this.debris
    const count = bodies.pieces.size
    if (count === 0) return false
    const isStirred = bodies.afterStep(this.shownView())
    if (isStirred) this.stirred.emit()
    if (bodies.pieces.size < count) this.updated.emit()
    return isStirred
  }

  #settleDebris(): void {
    const hasBodies = this.isRunning && this.debris.bodies.pieces.size > 0
    this.#isSettling = hasBodies && this.debris.settle(this.physics!.world, this.shownView())
    if (this.#isSettling) this.touched.emit()
    this.debris.set.announce()
  }

  #hear(step: Step): void {
    this.touch().note(step)
    const { kind, cause } = step.change
    if (kind === 'reset') this.waitingFluids = null
    const view = kind === 'carve' && !cause && this.removals.hasListeners ? this.view() : null
    if (view) this.removals.emit(carvedAway(view, this.locate().z, step))
    runAll([() => this.changes.emit(step.change), () => this.settings.onChange?.(step.change)])
  }

  #catchUp(backlog: Backlog, isNeverLifted: (body: Body) => boolean): void {
    const before = this.shown.land
    const state = (this.shown = this.terrain.model.state)
    const { space, z } = this.place!
    this.#ground?.show(state)
    const born = this.debris.bodies.flush()
    if (!space || !this.physics || !this.body) return
    const growth = { view: this.terrain.model.view(space), before, z, surface: this.#surface() }
    liftFromNewLand(this.physics.world, growth, backlog, born, isNeverLifted)
  }

  /** Returns whether the terrain has moved. */
  #follow(): boolean {
    const last = this.place
    this.place = this.locate()
    this.#ground?.place(this.place)
    if (this.place === last) return false
    const { space } = this.place
    this.bounds = space ? transformBounds(space.fromUnits, mapBounds(this.shown.land)) : noBounds()
    return true
  }

  #surface(): Surface {
    const { depth, friction, restitution, collisionGroups, events } = this.settings
    return { depth, friction, restitution, collisionGroups, events }
  }
}
