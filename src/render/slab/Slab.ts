import {
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
  Vector2,
  Vector3,
  type Material,
  type Object3D,
} from 'three'
import { boundsTouch, padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, type Land } from '../../core/land/land.js'
import { wallsOf, type Walls } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'
import type { Backend, Uniforms } from '../Backend.js'
import type { Arrangement, TileMesh } from '../land/TileMesh.js'
import type { Form } from '../land/style.js'
import { chunkMesh, VERTEX_STRIDE, wallsNextDoor } from './chunkMesh.js'

/** A chunk's stretch of the buffer, and what it was built from. What it does not fill is triangles of no size. */
interface Slot {
  start: number
  room: number
  vertices: Float32Array
  source: readonly [land: object, walls: Walls, nextDoor: string]
}

const TRIANGLE = 3 * VERTEX_STRIDE

/** The extruded land of one tile, as one closed mesh. An edit rebuilds and uploads only the chunks that it touched. */
export class Slab implements TileMesh {
  readonly #mesh: Mesh<BufferGeometry, Material>
  readonly #slots = new Map<ChunkKey, Slot>()
  #buffer?: InterleavedBuffer
  readonly #corner: Vector2
  #half = 1

  /** `area` is in map pixels, and so is `origin`, which its shader counts from. */
  constructor(
    backend: Backend,
    parent: Object3D,
    private readonly area: Bounds,
    origin: Point,
    uniforms: Uniforms,
    private readonly form: Form,
  ) {
    this.#corner = new Vector2(area.minX, area.minY)
    const material = backend.landMaterial(
      'slab',
      { ...uniforms, corner: { value: this.#corner.clone().sub(origin) } },
      form,
    )
    this.#mesh = new Mesh(new BufferGeometry(), material)
    this.#mesh.position.set(area.minX, area.minY, 0)
    this.#mesh.material.depthWrite = form.depthWrite === true
    this.#mesh.raycast = () => {}
    parent.add(this.#mesh)
  }

  /** Brings `dirty`, in map pixels, up to date. */
  show(land: Land, start: Land, dirty: Bounds): void {
    const changed: Slot[] = []
    for (const key of keysTouching(land, padBounds(scaleBounds(this.area, UNITS), -1))) {
      const old = this.#slots.get(key)
      if (old && !boundsTouch(chunkBounds(land, key), scaleBounds(dirty, UNITS))) continue
      const nextDoor = wallsNextDoor(land, key)
      const source = [chunkOf(land, key).land, wallsOf(land, key), nextDoor.join()] as const
      if (old?.source.every((part, i) => part === source[i])) continue
      const slot = {
        start: 0,
        room: 0,
        ...old,
        source,
        vertices: chunkMesh(land, start, key, nextDoor, this.#corner, this.#half),
      }
      this.#slots.set(key, slot)
      changed.push(slot)
    }
    if (!this.#buffer || changed.some(({ vertices, room }) => vertices.length > room)) return this.#layOut()
    for (const slot of changed) this.#write(slot)
  }

  arrange({ layers, renderOrder, castShadow, receiveShadow, thickness }: Arrangement): void {
    const { lit } = this.form
    Object.assign(this.#mesh, {
      layers,
      renderOrder,
      castShadow: lit && castShadow,
      receiveShadow: lit && receiveShadow,
    })
    if (thickness / 2 === this.#half) return
    this.#half = thickness / 2
    for (const { vertices } of this.#slots.values()) {
      for (let z = 2; z < vertices.length; z += VERTEX_STRIDE) vertices[z] = Math.sign(vertices[z]) * this.#half
    }
    this.#layOut()
  }

  dispose(): void {
    this.#mesh.removeFromParent()
    this.#mesh.geometry.dispose()
    this.#mesh.material.dispose()
  }

  #write({ start, room, vertices }: Slot): void {
    const buffer = this.#buffer!
    buffer.array.fill(0, start + vertices.length, start + room).set(vertices, start)
    // three clears these when it draws. While the tile is out of view, they would pile up.
    if (!buffer.updateRanges.some((range) => range.start === start)) buffer.addUpdateRange(start, room)
    buffer.needsUpdate = true
  }

  /** Makes a new buffer, in which each chunk that has land has room for a few more craters. */
  #layOut(): void {
    let size = 0
    for (const slot of this.#slots.values()) {
      slot.start = size
      size += slot.room =
        slot.vertices.length === 0 ? 0 : TRIANGLE * (Math.ceil((1.5 * slot.vertices.length) / TRIANGLE) + 128)
    }
    // WebGPURenderer would upload a buffer of dynamic usage for every frame.
    const buffer = (this.#buffer = new InterleavedBuffer(new Float32Array(size), VERTEX_STRIDE))
    for (const { start, vertices } of this.#slots.values()) buffer.array.set(vertices, start)

    const { minX, minY, maxX, maxY } = this.area
    const half = new Vector3((maxX - minX) / 2, (maxY - minY) / 2, this.#half)
    const geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute('normal', new InterleavedBufferAttribute(buffer, 3, 3))
      .setAttribute('wall', new InterleavedBufferAttribute(buffer, 1, 6))
    geometry.boundingSphere = new Sphere(new Vector3(half.x, half.y, 0), half.length())
    this.#mesh.geometry.dispose()
    this.#mesh.geometry = geometry
    this.#mesh.visible = size > 0
  }
}
