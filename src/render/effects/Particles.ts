import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Material,
} from 'three'
import type { ParticleMaterial } from '../Backend.js'
import { keepOutOfPasses } from '../passes.js'

export const PARTICLE_KINDS = ['dirt', 'smoke', 'flash', 'spark', 'flame', 'wisp'] as const

/** In world units and seconds. */
export interface Particle {
  kind: (typeof PARTICLE_KINDS)[number]
  x: number
  y: number
  z: number
  velocityX: number
  velocityY: number
  radius: number
  life: number
  /** sRGB, from 0 to 1. */
  color: readonly [number, number, number]
}

const STRIDE = 12

/** A fixed pool of particles in one draw call. When it is full, the oldest makes way. */
export class Particles {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>
  readonly #buffer: InstancedInterleavedBuffer
  readonly #time = { value: 0 }
  readonly #gravity = { value: 0 }
  #next = 0
  #busyUntil = 0
  #wasDrawn = false

  constructor(
    private readonly capacity: number,
    material: ParticleMaterial,
  ) {
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE)
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3])
    geometry.setAttribute('position', new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3))
    ;['start', 'flight', 'look'].forEach((name, i) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * i)),
    )
    // One that is not in flight is drawn once, so that the frame of the first real one compiles nothing.
    this.#buffer.set([0, 0, 0, 2, 0, 0, 0, 1])
    geometry.instanceCount = 1
    const uniforms = { time: this.#time, gravity: this.#gravity, gamma: { value: 2.2 } }
    const blend = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor }
    const surface = { transparent: true, depthWrite: false, depthTest: false, side: DoubleSide, forceSinglePass: true }
    this.mesh = new Mesh(geometry, Object.assign(material(uniforms), blend, surface))
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: 1, raycast: () => {} })
    this.mesh.onBeforeRender = ({ outputColorSpace }) => {
      this.#wasDrawn = true
      uniforms.gamma.value = outputColorSpace === LinearSRGBColorSpace ? 1 : 2.2
    }
    keepOutOfPasses(this.mesh)
  }

  add({ kind, x, y, z, velocityX, velocityY, radius, life, color }: Particle): void {
    const at = STRIDE * (this.#next++ % this.capacity)
    this.#buffer.set(
      [x, y, z, this.#time.value, velocityX, velocityY, radius, life, ...color, PARTICLE_KINDS.indexOf(kind)],
      at,
    )
    this.#buffer.addUpdateRange(at, STRIDE)
    // three clears these when it draws. While nothing is drawn, they would pile up without end.
    if (this.#buffer.updateRanges.length > this.capacity) {
      this.#buffer.clearUpdateRanges()
      this.#buffer.addUpdateRange(0, this.capacity * STRIDE)
    }
    this.#buffer.needsUpdate = true
    this.mesh.geometry.instanceCount = Math.min(this.#next, this.capacity)
    this.mesh.visible = true
    this.#busyUntil = Math.max(this.#busyUntil, this.#time.value + life)
  }

  /** Moves all that flies. */
  shift({ x, y }: { x: number; y: number }): void {
    const buffer = this.#buffer
    for (let at = 0; at < buffer.array.length; at += STRIDE)
      buffer.set([buffer.array[at] + x, buffer.array[at + 1] + y], at)
    buffer.clearUpdateRanges()
    buffer.addUpdateRange(0, buffer.array.length)
    buffer.needsUpdate = true
  }

  /** Returns whether anything is still flying. */
  advance(seconds: number, gravity: number): boolean {
    this.#gravity.value = gravity
    if (!this.mesh.visible) return false
    this.#time.value += seconds
    if (this.#time.value < this.#busyUntil) return true
    this.mesh.visible = !this.#wasDrawn && this.#next === 0
    this.#time.value = this.#busyUntil = this.#next = 0
    return false
  }

  dispose(): void {
    this.mesh.geometry.dispose()
    this.mesh.material.dispose()
  }
}
