import { Matrix4, type Object3D } from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import { sameNumbers } from '../../core/isEqual.js'
import { centredMap, type MapScale } from '../../core/space.js'
import { placeOf, type Place } from '../../sim/level/place.js'

/** Follows a group through the scene graph. It gives the very same `Place` for as long as nothing moves. */
export class Placement {
  readonly #matrix = new Matrix4()
  #local: Affine = [1, 0, 0, 1, 0, 0]
  #place?: Place

  constructor(private readonly object: Object3D) {}

  resize(map: { width: number; height: number }, scale: MapScale): void {
    const local = centredMap(map, scale)
    if (sameNumbers(local, this.#local)) return
    this.#local = local
    this.#place = undefined
  }

  readonly get = (): Place => {
    this.object.updateWorldMatrix(true, false)
    if (this.#place && this.#matrix.equals(this.object.matrixWorld)) return this.#place
    const { elements: m } = this.#matrix.copy(this.object.matrixWorld)
    return (this.#place = placeOf(this.#local, [m[0], m[1], m[4], m[5], m[12], m[13]], m[14]))
  }
}
