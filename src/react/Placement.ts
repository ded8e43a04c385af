import { Matrix4, type Object3D } from 'three'
import { compose, determinant, type Affine } from '../core/geometry/affine.js'
import { centredMap, worldSpace, type Space } from '../core/space.js'

/** Where a map is in the world. */
export interface Place {
  /** From map pixels to the group's frame. */
  local: Affine
  /** From the group's frame to the world. With `space`, it is `null` while the terrain is scaled to nothing. */
  world: Affine | null
  space: Space | null
  z: number
}

/** Follows a group through the scene graph. It gives the very same `Place` for as long as nothing moves. */
export class Placement {
  readonly #matrix = new Matrix4()
  #local: Affine = [1, 0, 0, 1, 0, 0]
  #place?: Place

  constructor(private readonly object: Object3D) {}

  resize(map: { width: number; height: number }, worldWidth?: number): void {
    const local = centredMap(map.width, map.height, worldWidth)
    if (local.every((value, i) => value === this.#local[i])) return
    this.#local = local
    this.#place = undefined
  }

  get(): Place {
    this.object.updateWorldMatrix(true, false)
    if (this.#place && this.#matrix.equals(this.object.matrixWorld)) return this.#place
    const { elements: m } = this.#matrix.copy(this.object.matrixWorld)
    const world: Affine = [m[0], m[1], m[4], m[5], m[12], m[13]]
    const sound = m.every((value) => Math.abs(value) < 1e9) && Math.abs(determinant(world)) > 1e-12
    const local = this.#local
    this.#place = sound
      ? { local, world, space: worldSpace(compose(world, local)), z: m[14] }
      : { local, world: null, space: null, z: 0 }
    return this.#place
  }
}
