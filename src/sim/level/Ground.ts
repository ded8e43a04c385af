import { compose, scaling } from '../../core/geometry/affine.js'
import type { State } from '../../core/state/state.js'
import { UNITS } from '../../core/units.js'
import type { Body } from '../../physics/rapier.js'
import { TerrainBody, type BodyOptions } from '../../physics/terrain/TerrainBody.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { Place } from './place.js'

/** The body of a level's fixed land, which comes and goes with the level's options and its Rapier world. */
export class Ground {
  #body?: TerrainBody
  #placed?: Place

  constructor(private readonly physics: PhysicsWorld) {}

  get body(): Body | null {
    return this.#body?.body ?? null
  }

  /** Makes the body, or rebuilds it if the options are new. Call `place` next. */
  configure(options: BodyOptions, { rules, land }: State): void {
    if (!this.#body) {
      this.#body = new TerrainBody(this.physics, rules, options, land)
      this.#placed = undefined
    } else if (JSON.stringify(options) !== JSON.stringify(this.#body.options)) this.#body.configure(options)
  }

  place(place: Place): void {
    if (place === this.#placed) return
    this.#placed = place
    this.#body?.place(compose(place.local, scaling(1 / UNITS)), place.world, place.z, !this.physics.paused)
  }

  show({ land }: State): void {
    this.#body?.show(land)
  }

  /** Takes over its body in a restored world, or forgets one that is not there. */
  adopt(): void {
    if (!this.#body?.adopt()) this.#body = undefined
    this.#placed = undefined
  }

  remove(): void {
    this.#body?.dispose()
    this.#body = undefined
  }
}
