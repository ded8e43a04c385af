import { compose, scaling } from '../../core/geometry/affine.js'
import { isEqual } from '../../core/isEqual.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { featuresOf, keysTouching, type Land } from '../../core/land/land.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import { splitTransform } from '../../physics/pose.js'
import type { Body } from '../../physics/rapier.js'
import { bystandersOf, freeSwallowed, type Bystander, type MovedLand } from '../../physics/terrain/swallowed.js'
import { TerrainBody, type BodyOptions } from '../../physics/terrain/TerrainBody.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { Place } from './place.js'

/** A slow frame has up to this many steps. The land makes all its move in the first, and throws bodies at its walls. */
const STEPS_WATCHED = 30

/** The body of a level's fixed land, which comes and goes with the level's options and its Rapier world. */
export class Ground {
  /** On an endless map: by chunk, how many want its colliders. */
  readonly #needed?: Map<ChunkKey, number>
  #body?: TerrainBody
  #placed?: Place
  /** Where the last step left it. */
  #stepped?: Place
  #stepsToWatch = 0
  /** During a step that is watched. */
  #move?: { land: MovedLand; bystanders: Bystander[] }

  /** `map` is any land of the level. */
  constructor(
    private readonly physics: PhysicsWorld,
    private readonly map: Land,
  ) {
    this.#needed = featuresOf(map).maker && new Map()
  }

  get body(): Body | null {
    return this.#body?.body ?? null
  }

  /** Makes the body, or rebuilds it if the options are new. Call `place` next. */
  configure(options: BodyOptions, { rules, land }: State): void {
    if (!this.#body) {
      this.#body = new TerrainBody(this.physics, rules, options, land, this.#needed)
      this.#placed = this.#stepped = undefined
    } else if (!isEqual(options, this.#body.options)) this.#body.configure(options)
  }

  place(place: Place): void {
    if (place === this.#placed) return
    this.#placed = place
    this.#body?.place(compose(place.local, scaling(1 / UNITS)), place.world, place.z, !this.physics.paused)
  }

  /** Goes to a place to which all that stands on it has gone too. */
  recenter(place: Place): void {
    this.#body?.shift(compose(place.local, scaling(1 / UNITS)), place.world!)
    this.#placed = this.#stepped = place
  }

  /** Keeps the colliders within bounds in clip units, until the result is called. A map that has an end keeps them all. */
  keep(bounds: Bounds): () => void {
    const needed = this.#needed
    if (!needed) return () => {}
    const keys = keysTouching(this.map, bounds)
    const forget = featuresOf(this.map).maker!.keep(keys)
    const add = (more: number) => {
      for (const key of keys) {
        const count = (needed.get(key) ?? 0) + more
        if (count > 0) needed.set(key, count)
        else needed.delete(key)
        if (count === Math.max(0, more)) this.#body?.refresh(key)
      }
    }
    add(1)
    return () => {
      add(-1)
      forget()
      keys.length = 0
    }
  }

  show({ land }: State): void {
    this.physics.sleepers.isEdited = true
    this.#body?.show(land)
  }

  beforeStep(): void {
    const body = this.#body
    const from = this.#stepped
    const to = (this.#stepped = this.#placed)
    if (!body || !from || !to?.space) return
    if (from !== to) this.#stepsToWatch = STEPS_WATCHED
    if (this.#stepsToWatch === 0) return
    this.#stepsToWatch--
    // A world that is paused, and steps all the same, is stepped by hand.
    if (this.physics.paused && from !== to && from.world && to.world)
      body.glideInstead(splitTransform(from.world, from.z).pose, splitTransform(to.world, to.z).pose)
    const land = { view: { land: body.land, rules: body.rules, space: to.space }, z: to.z, surface: body.options }
    this.#move = { land, bystanders: bystandersOf(this.physics, land, from.space) }
  }

  afterStep(): void {
    const move = this.#move
    this.#move = undefined
    if (move && this.#body) freeSwallowed(this.physics, move.land, move.bystanders)
  }

  /** Takes over its body in a restored world, or forgets one that is not there. */
  adopt(): void {
    if (!this.#body?.adopt()) this.#body = undefined
    this.#placed = this.#stepped = undefined
  }

  remove(): void {
    this.#body?.dispose()
    this.#body = undefined
  }
}
