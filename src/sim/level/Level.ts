import type { Change, Transition } from '../../core/edit/change.js'
import { Emitter, runAll } from '../../core/Emitter.js'
import { transformBounds } from '../../core/geometry/affine.js'
import { noBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { isEndless, mapBounds } from '../../core/land/land.js'
import type { Model } from '../../core/Model.js'
import type { View } from '../../core/query/hit.js'
import { worldSpace, type Space } from '../../core/space.js'
import type { State } from '../../core/state/state.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Census } from '../../physics/bodies/Census.js'
import type { Body } from '../../physics/rapier.js'
import type { Surface } from '../../physics/surface.js'
import { LevelDebris } from '../debris/LevelDebris.js'
import type { Part } from '../parts/Part.js'
import { Parts } from '../parts/Parts.js'
import type { Signal, Site } from '../parts/Site.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { Discovery } from '../visits/Discovery.js'
import { Visits } from '../visits/Visits.js'
import { Backlog } from './Backlog.js'
import { Ground } from './Ground.js'
import { Jams } from './Jams.js'
import { liftCrushed, liftFromNewLand } from './lifting.js'
import { MAX_FLUSH_EVERY, type LevelSettings } from './options.js'
import { ShiftedPlace, type Place } from './place.js'
import { carvedAway, type Removal } from './removal.js'
import { Trembles } from './Trembles.js'

const isWaiting = (part: Part<unknown>) => part.isWaiting

/**
 * A terrain in play: its land, and a list of parts. While it is open it takes edits, and notes them. While it runs it also has bodies, which catch up
 * with the edits in a batch. Stopping it loses nothing.
 */
export class Level implements Site {
  /** Each change, at once. */
  readonly changes = new Emitter<Change>()
  readonly removals = new Emitter<Removal>()
  readonly signals = new Emitter<Signal>()
  readonly model: Model
  readonly parts: Parts
  /** The two parts that every level has. The bodies of debris come and go with those of the land. */
  readonly debris: LevelDebris
  readonly discovery: Discovery
  readonly locate: () => Place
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
  readonly #visits: Visits | null
  readonly #jams: Jams | null
  readonly #trembles: Trembles | null
  readonly #shifted: ShiftedPlace
  #backlog: Backlog | null = null
  #framesSinceBatch = MAX_FLUSH_EVERY

  constructor(
    readonly terrain: Terrain,
    readonly physics: PhysicsWorld | null,
    public settings: LevelSettings,
    locate: () => Place,
  ) {
    this.model = terrain.model
    this.shown = this.model.state
    this.locate = (this.#shifted = new ShiftedPlace(locate)).get
    this.#ground = physics && new Ground(physics, this.shown.land)
    this.#jams = physics && new Jams(physics, this)
    this.#trembles = physics && new Trembles(physics, this)
    this.parts = new Parts(this)
    this.parts.add((this.debris = new LevelDebris(this)))
    this.parts.add((this.discovery = new Discovery(this)))
    this.#visits = physics && new Visits(physics, this.discovery, (bounds) => this.keepColliders(bounds))
  }

  get body(): Body | null {
    return this.#ground?.body ?? null
  }

  /** Where the map is. Of a terrain that is scaled to nothing, where it would be with no transform. */
  space(): Space {
    const { space, local } = this.locate()
    return space ?? worldSpace(local)
  }

  map(): { space: Space; z: number } {
    return { space: this.space(), z: this.locate().z }
  }

  isDebris(body: Body): boolean {
    return this.debris.bodies.isDebris(body)
  }

  isCarried(body: Body): boolean {
    return this.parts.all.some((part) => part.carries?.(body))
  }

  /** The land as the world sees it, or `null` when closed or scaled to nothing. */
  view(): View | null {
    const space = this.isOpen ? this.locate().space : null
    return space && this.model.view(space)
  }

  shownView(): View | null {
    const space = this.place?.space
    return space ? { land: this.shown.land, rules: this.shown.rules, space } : null
  }

  /** Returns a function that closes it. */
  open(): () => void {
    const stops = [
      this.debris.open(),
      this.discovery.open(),
      this.model.transitions.subscribe((transition) => this.#hear(transition)),
    ]
    this.isOpen = true
    return () => {
      this.isOpen = false
      for (const stop of stops) stop()
    }
  }

  /** Makes the bodies that are missing, and applies `settings` to the others. */
  start(): void {
    if (!this.isRunning) this.shown = this.model.state
    this.isRunning = true
    const { colliders: kind, type, interior, debris } = this.settings
    const surface = this.#surface()
    if (kind) this.#ground?.configure({ kind, type, interior, ...surface }, this.shown)
    else this.#ground?.remove()
    this.#follow()
    this.debris.bodies.start(kind ? this.physics : null, surface, debris)
    this.signals.emit('updated')
  }

  /** Takes its bodies out of the world. The debris keeps its place and motion. */
  stop(): void {
    this.isRunning = false
    this.#ground?.remove()
    this.#visits?.clear()
    this.debris.bodies.stop()
  }

  /** `bounds` is in clip units. Returns a function that lets go of them. */
  keepColliders(bounds: Bounds): () => void {
    return this.#ground?.keep(bounds) ?? (() => {})
  }

  /** Moves the map by an offset in world units, by which the bodies have gone already. */
  shift(offset: Point): void {
    this.#shifted.add(offset)
    this.#ground?.recenter(this.locate())
    this.#follow()
  }

  /** Takes over its bodies in a restored world, and returns those that are there. Call `start` next. */
  adopt(): (Body | null)[] {
    this.#ground?.adopt()
    return [this.body, ...this.debris.bodies.adopt()]
  }

  touch(): Backlog {
    this.signals.emit('waiting')
    return (this.#backlog ??= new Backlog())
  }

  /** Follows the terrain's place, and runs a batch if one is due. */
  tick(isNeverLifted: (body: Body) => boolean): void {
    const { flushEvery } = this.settings
    if (this.#backlog && (flushEvery === 1 || this.#framesSinceBatch >= flushEvery)) this.flush(isNeverLifted)
    else if (this.isRunning && this.#follow()) this.signals.emit('updated')
  }

  countFrame(): void {
    if (this.#framesSinceBatch < MAX_FLUSH_EVERY) this.#framesSinceBatch++
    // Where frames are drawn on demand, time passes only while somebody asks for them, and not every frame has a step.
    const waits = this.isRunning && this.parts.all.some(isWaiting) && !this.physics?.paused
    if (waits || (this.#backlog && this.settings.flushEvery < Infinity)) this.signals.emit('waiting')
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
    this.signals.emit('updated')
    this.debris.set.announce()
  }

  beforeStep(seconds: number, isTerrain: (body: Body) => boolean): void {
    if (!this.isRunning) return
    this.#visit(isTerrain)
    this.#ground?.beforeStep()
    const { all } = this.parts
    for (let i = 0; i < all.length; i++) all[i].beforeStep?.(seconds)
  }

  /** `isCharacter` is given if there are any. */
  afterStep(seconds: number, census: Census, isCharacter?: (body: Body) => boolean): void {
    if (!this.isRunning) return
    this.#ground?.afterStep()
    const { all } = this.parts
    for (let i = 0; i < all.length && this.isRunning; i++) all[i].afterStep?.(seconds, census)
    if (this.debris.isStirred || isCharacter || this.#jams?.isWatching) this.#liftCrushed(census, isCharacter)
    if (!this.isRunning) return
    this.#jams?.afterStep(census)
    this.#trembles?.afterStep(census)
  }

  /** What `onDiscover` puts into the world needs land to stand on too. */
  #visit(isTerrain: (body: Body) => boolean): void {
    for (let round = 0; round < 2 && (isEndless(this.terrain) || this.discovery.isWanted); round++) {
      if (this.isRunning && this.place?.space) this.#visits?.beforeStep(this.place.space, isTerrain)
      if (!this.discovery.announce()) return
    }
  }

  #liftCrushed(census: Census, isCharacter?: (body: Body) => boolean): void {
    const view = this.isRunning && this.body && this.shownView()
    if (!view) return
    const isPress = (body: Body) => this.isDebris(body) || isCharacter?.(body) === true
    liftCrushed(
      this.physics!.world,
      census.awakeIn(this.bounds),
      { view, z: this.place!.z, surface: this.#surface() },
      isPress,
    )
  }

  #hear(transition: Transition): void {
    this.touch().note(transition)
    const { kind, by, area } = transition.change
    if (kind === 'reset') this.parts.forgetUnclaimed()
    const view = kind === 'carve' && area > 0 && !by && this.removals.hasListeners ? this.view() : null
    if (view) this.removals.emit(carvedAway(view, this.locate().z, transition))
    runAll([() => this.changes.emit(transition.change), () => this.settings.onChange?.(transition.change)])
  }

  #catchUp(backlog: Backlog, isNeverLifted: (body: Body) => boolean): void {
    const before = this.shown.land
    const state = (this.shown = this.model.state)
    const { space, z } = this.place!
    this.#ground?.show(state)
    const born = this.debris.bodies.flush()
    if (!space || !this.physics || !this.body) return
    this.physics.wantsStep = true
    const growth = { view: this.model.view(space), before, z, surface: this.#surface() }
    liftFromNewLand(this.physics.world, growth, backlog, born, isNeverLifted)
    if (backlog.added || backlog.settled) this.#jams?.watch()
    this.#trembles?.watch()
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
