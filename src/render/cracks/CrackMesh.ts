import earcut from 'earcut'
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial } from 'three'
import type { Affine } from '../../core/geometry/affine.js'
import type { Ring } from '../../core/geometry/ring.js'
import { UNITS } from '../../core/units.js'
import { keepOutOfPasses } from '../passes.js'

/** Dark shapes that lie on the face of the land. Both renderers can draw its material. */
export class CrackMesh {
  /** It starts with a triangle of no size, so that the frame of the first crack compiles nothing. */
  readonly mesh = new Mesh(
    new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(9), 3)),
    new MeshBasicMaterial({
      color: '#140c08',
      transparent: true,
      opacity: 0.92,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  )
  #wasDrawn = false

  constructor() {
    Object.assign(this.mesh, { matrixAutoUpdate: false, frustumCulled: false, raycast: () => {} })
    this.mesh.onBeforeRender = () => void (this.#wasDrawn = true)
    keepOutOfPasses(this.mesh)
  }

  /** `rings` are in clip units, and `local` leads from map pixels to the parent's units. */
  show(rings: readonly Ring[], [a, b, c, d, e, f]: Affine, z: number): void {
    const { mesh } = this
    mesh.visible = rings.length > 0 || !this.#wasDrawn
    if (rings.length === 0) return
    this.#wasDrawn = true
    // From the first vertex, so that floats are as fine far out on an endless map.
    const [x, y] = [rings[0][0] / UNITS, rings[0][1] / UNITS]
    const corners = rings.flatMap((ring) =>
      earcut(ring).flatMap((i) => [ring[2 * i] / UNITS - x, ring[2 * i + 1] / UNITS - y, 0]),
    )
    mesh.geometry.dispose()
    mesh.geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(corners), 3))
    mesh.matrix.set(a, c, 0, a * x + c * y + e, b, d, 0, b * x + d * y + f, 0, 0, Math.hypot(a, b), z, 0, 0, 0, 1)
    mesh.matrixWorldNeedsUpdate = true
  }

  dispose(): void {
    this.mesh.removeFromParent()
    this.mesh.geometry.dispose()
    this.mesh.material.dispose()
  }
}
