import { compose, determinant, invert, transformVector, type Affine } from '../../core/geometry/affine.js'
import type { Point } from '../../core/geometry/point.js'
import { worldSpace, type Space } from '../../core/space.js'

/** Where a map is in the world. Followers compare it by identity. */
export interface Place {
  /** From map pixels to the terrain's own frame. */
  local: Affine
  /** From that frame to the world. With `space`, it is `null` while the terrain is scaled to nothing. */
  world: Affine | null
  space: Space | null
  z: number
}

export function placeOf(local: Affine, world: Affine, z: number): Place {
  const sound = [...world, z].every((value) => Math.abs(value) < 1e9) && Math.abs(determinant(world)) > 1e-12
  return sound
    ? { local, world, space: worldSpace(compose(world, local)), z }
    : { local, world: null, space: null, z: 0 }
}

/** A terrain's place, with its map moved within its own frame by all the calls of `recenter`. */
export class ShiftedPlace {
  #shift?: Point
  #last?: { base: Place; place: Place }

  constructor(private readonly base: () => Place) {}

  readonly get = (): Place => {
    const base = this.base()
    if (!this.#shift || !base.world) return base
    if (this.#last?.base !== base) {
      const local = compose([1, 0, 0, 1, this.#shift.x, this.#shift.y], base.local)
      this.#last = { base, place: placeOf(local, base.world, base.z) }
    }
    return this.#last.place
  }

  /** `offset` is in world units. The terrain must not be scaled to nothing. */
  add(offset: Point): void {
    const { x, y } = transformVector(invert(this.base().world!), offset.x, offset.y)
    this.#shift = { x: x + (this.#shift?.x ?? 0), y: y + (this.#shift?.y ?? 0) }
    this.#last = undefined
  }
}
