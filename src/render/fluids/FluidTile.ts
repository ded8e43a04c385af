import {
  BufferGeometry,
  DataTexture,
  DoubleSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  Sphere,
  Vector3,
  type Material,
  type Object3D,
} from 'three'
import type { Contents } from '../../core/fluids/Contents.js'
import { padBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { pixelsOf, relativeTo, toRect } from '../images/tiling.js'
import { keepOutOfPasses } from '../passes.js'
import type { FluidField } from './FluidField.js'
import type { FluidLook } from './FluidLook.js'
import type { LandMask } from './LandMask.js'
import { GUTTER, type Patch } from './patches.js'
import { surfaceWalls, WALL_STRIDE } from './surfaceWalls.js'

/** In map pixels. The face stands this far before that of sunken debris, and the surface ends as far inside the land's. */
const CLEARANCE = 0.25

/** One kind of fluid in one square: its face, and where the land is extruded, its surface. */
export class FluidTile {
  /** That of the patch that it shows. */
  signature?: number
  readonly #texture: DataTexture
  readonly #face: Mesh<BufferGeometry, Material>
  readonly #walls?: Mesh<BufferGeometry, Material>
  #buffer?: InterleavedBuffer

  /** `square` is in map pixels, and so is `origin`, which its vertices count from. */
  constructor(
    parent: Object3D,
    private readonly field: FluidField,
    private readonly look: FluidLook,
    readonly kind: number,
    private readonly square: Bounds,
    private readonly origin: Point,
    readonly mask: LandMask,
  ) {
    const { size } = field
    const cellSize = look.uniforms.cellSize.value
    this.#texture = new DataTexture(new Uint8Array(4 * size * size), size, size)
    this.#texture.minFilter = this.#texture.magFilter = LinearFilter
    const { minX, minY } = padBounds(relativeTo(origin, square), GUTTER * cellSize)
    const uniforms = {
      ...look.uniforms,
      ...look.kinds[kind],
      field: { value: this.#texture },
      fieldRect: { value: toRect({ minX, minY, maxX: minX + size * cellSize, maxY: minY + size * cellSize }) },
      mask: { value: mask.texture },
      maskRect: { value: toRect(relativeTo(origin, mask.extent)) },
    }
    const mesh = (geometry: BufferGeometry, part: 'face' | 'walls') => {
      const material = look.material(part, uniforms, look.form)
      Object.assign(material, { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true })
      const made = new Mesh(geometry, material)
      made.position.set(origin.x, origin.y, 0)
      made.raycast = () => {}
      keepOutOfPasses(made)
      parent.add(made)
      return made
    }
    const { x, y, z: width, w: height } = toRect(relativeTo(origin, square))
    this.#face = mesh(new PlaneGeometry(width, height).translate(x + width / 2, y + height / 2, 0), 'face')
    this.#walls = look.form.extruded ? mesh(new BufferGeometry(), 'walls') : undefined
  }

  draw(contents: Contents, patch: Patch): void {
    const { map, cellSize } = contents.grid
    this.signature = patch.signature
    this.field.draw(contents, patch, this.#texture.image.data as Uint8Array)
    this.#texture.needsUpdate = true
    if (!this.#walls) return
    this.#load(surfaceWalls(this.field, patch, cellSize, pixelsOf(map), this.origin))
  }

  /** `front` is half its thickness, in map pixels. */
  arrange({ layers, renderOrder, receiveShadow }: Object3D, front: number): void {
    for (const mesh of this.#meshes()) {
      // With a slab there is no order by distance that holds from every side: the surface, then the face, then the rest.
      const later = this.#walls ? (mesh === this.#face ? 2e-3 : 1e-3) : 0
      Object.assign(mesh, {
        layers,
        renderOrder: renderOrder + later,
        receiveShadow: this.look.form.lit && receiveShadow,
      })
      mesh.position.z =
        mesh === this.#walls ? Math.max(front / 2, front - CLEARANCE) : front + (this.#walls ? CLEARANCE : 0)
      mesh.scale.z = mesh === this.#walls ? 2 * mesh.position.z : 1
      mesh.updateMatrixWorld()
    }
  }

  /** Makes it one that shows nothing, but is drawn wherever the camera looks. */
  prime(): void {
    this.#texture.needsUpdate = true
    if (this.#walls) this.#load(Array<number>(3 * WALL_STRIDE).fill(0))
    for (const mesh of this.#meshes()) mesh.frustumCulled = false
  }

  hide(): void {
    for (const mesh of this.#meshes()) mesh.removeFromParent()
  }

  dispose(): void {
    this.#texture.dispose()
    for (const mesh of this.#meshes()) {
      mesh.removeFromParent()
      mesh.geometry.dispose()
      mesh.material.dispose()
    }
  }

  #meshes() {
    return this.#walls ? [this.#face, this.#walls] : [this.#face]
  }

  #load(vertices: number[]): void {
    const walls = this.#walls!
    if (!this.#buffer || this.#buffer.array.length < vertices.length) {
      const storage = new Float32Array(2 * vertices.length + 1024 * WALL_STRIDE)
      const buffer = (this.#buffer = new InterleavedBuffer(storage, WALL_STRIDE))
      const { x, y, z: width, w: height } = toRect(relativeTo(this.origin, this.square))
      walls.geometry.dispose()
      walls.geometry = new BufferGeometry()
        .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
        .setAttribute('normal', new InterleavedBufferAttribute(buffer, 3, 3))
      walls.geometry.boundingSphere = new Sphere(new Vector3(x + width / 2, y + height / 2, -0.5), width + height)
    }
    this.#buffer.array.set(vertices)
    this.#buffer.clearUpdateRanges()
    this.#buffer.addUpdateRange(0, Math.max(WALL_STRIDE, vertices.length))
    this.#buffer.needsUpdate = true
    walls.geometry.setDrawRange(0, vertices.length / WALL_STRIDE)
    walls.visible = vertices.length > 0
  }
}
