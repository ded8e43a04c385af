import { BufferAttribute, BufferGeometry, InstancedBufferAttribute, InstancedBufferGeometry, Sphere } from 'three'
import type { Point } from '../../core/geometry/point.js'
import { UNITS } from '../../core/units.js'

/** Vertices reach the GPU as whole steps of this fraction of a pixel, from the target's corner. They fit 16 bits. */
export const STEPS_PER_PIXEL = 32

/** A buffer that holds one stamp after another: its triangles, or a square for each of its edges. */
export class StampGeometry {
  #geometry?: BufferGeometry

  constructor(
    private readonly kind: 'edges' | 'triangles',
    private readonly Storage: new (length: number) => Int16Array | Float32Array,
  ) {}

  /** `coordinates` are in clip units, and the target's `corner` in map pixels. */
  load(coordinates: readonly number[], corner: Point): BufferGeometry {
    const name = this.kind === 'edges' ? 'edge' : 'position'
    if (!this.#geometry || this.#geometry.attributes[name].array.length < coordinates.length) {
      this.dispose()
      this.#geometry = this.#make(new this.Storage(4 * Math.max(256, coordinates.length)))
    }
    const geometry = this.#geometry
    const attribute = geometry.attributes[name] as BufferAttribute
    for (let i = 0; i < coordinates.length; i++) {
      attribute.array[i] = Math.round((coordinates[i] / UNITS - (i & 1 ? corner.y : corner.x)) * STEPS_PER_PIXEL)
    }
    attribute.clearUpdateRanges()
    attribute.addUpdateRange(0, coordinates.length)
    attribute.needsUpdate = true
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = coordinates.length / 4
    else geometry.setDrawRange(0, coordinates.length / 2)
    return geometry
  }

  dispose(): void {
    this.#geometry?.dispose()
  }

  #make(storage: Int16Array | Float32Array): BufferGeometry {
    const geometry =
      this.kind === 'triangles'
        ? new BufferGeometry().setAttribute('position', new BufferAttribute(storage, 2))
        : new InstancedBufferGeometry()
            .setAttribute('position', new BufferAttribute(Float32Array.of(-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1), 2))
            .setAttribute('edge', new InstancedBufferAttribute(storage, 4))
    // three would work one out for sorting, and fail on positions with no z.
    geometry.boundingSphere = new Sphere()
    return geometry
  }
}
