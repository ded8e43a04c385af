import {
  Color,
  Group,
  Mesh,
  OrthographicCamera,
  RenderTarget,
  Vector4,
  WebGPUCoordinateSystem,
  type BufferGeometry,
  type Camera,
  type Material,
  type Object3D,
  type WebGLRenderTarget,
  type WebGPURenderer,
} from 'three/webgpu'
import { scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { UNITS } from '../../core/units.js'
import { toRect } from '../images/tiling.js'
import { scissor } from '../stamp/scissor.js'
import type { Blend, Ink, Primitive, Stamper } from '../stamp/Stamper.js'
import { StampGeometry } from '../stamp/StampGeometry.js'
import { setInk, stampUniforms, type StampUniforms } from '../stamp/stampUniforms.js'
import { stampMaterial } from './stampMaterial.js'

/** A mesh that draws one kind of stamp, once in a pass. */
interface StampSlot {
  mesh: Mesh<BufferGeometry, Material>
  buffer: StampGeometry
  uniforms: StampUniforms
}

/** A `render` costs much on this renderer, so all the stamps of a redraw are meshes in one. */
export class NodeStamper implements Stamper {
  readonly #pass = new Group()
  readonly #camera = new OrthographicCamera()
  readonly #targetRect = new Vector4()
  readonly #slots = new Map<string, StampSlot[]>()

  constructor(private readonly renderer: WebGPURenderer) {}

  redraw(target: WebGLRenderTarget, extent: Bounds, area: Bounds, draw: () => void): void {
    toRect(extent, this.#targetRect)
    scissor(target, extent, area)
    try {
      // `clear` would ignore the scissor.
      const { minX, minY, maxX } = scaleBounds(extent, UNITS)
      this.stamp('shadows', [minX, minY, maxX, minY], 'erase', [1, 1, 1, 1])
      draw()
      this.#render(this.#pass, this.#camera, target, false)
    } finally {
      this.#pass.clear()
    }
  }

  stamp(primitive: Primitive, coordinates: readonly number[], blend: Blend, ink: Ink, reach = 0, fade = reach): void {
    if (coordinates.length === 0) return
    const { mesh, buffer, uniforms } = this.#freeSlot(primitive, blend, ink)
    uniforms.targetRect.value.copy(this.#targetRect)
    uniforms.band.value.set(reach, fade)
    setInk(uniforms, ink)
    mesh.geometry = buffer.load(coordinates, this.#targetRect)
    mesh.renderOrder = this.#pass.children.length
    this.#pass.add(mesh)
  }

  async capture(object: Object3D, camera: Camera, side: number): Promise<Uint8Array> {
    const target = new RenderTarget(side, side, { depthBuffer: false })
    try {
      this.#render(object, camera, target, true)
      const rows = (await this.renderer.readRenderTargetPixelsAsync(target, 0, 0, side, side)) as Uint8Array
      return this.renderer.coordinateSystem === WebGPUCoordinateSystem ? upsideDown(rows, 4 * side) : rows
    } finally {
      target.dispose()
    }
  }

  dispose(): void {
    for (const { mesh, buffer } of [...this.#slots.values()].flat()) {
      buffer.dispose()
      mesh.material.dispose()
    }
  }

  #freeSlot(primitive: Primitive, blend: Blend, ink: Ink): StampSlot {
    const kind = 'texture' in ink ? (ink.isMoved ? 'moved' : 'picture') : 'color'
    const key = `${primitive} ${blend} ${kind}`
    const slots = this.#slots.get(key) ?? []
    const free = slots.find(({ mesh }) => !mesh.parent)
    if (free) return free
    const uniforms = stampUniforms()
    const mesh = new Mesh(undefined, stampMaterial(primitive, blend, kind, uniforms))
    mesh.frustumCulled = false
    // WebGPU has no vertices of 16-bit integers that read as numbers.
    const buffer = new StampGeometry(primitive === 'triangles' ? 'triangles' : 'edges', Float32Array)
    const slot = { mesh, buffer, uniforms }
    this.#slots.set(key, [...slots, slot])
    return slot
  }

  #render(object: Object3D, camera: Camera, target: RenderTarget, clears: boolean): void {
    const { renderer } = this
    const previous = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ] as const
    const clear = [renderer.getClearColor(new Color() as never), renderer.getClearAlpha()] as const
    const { autoClear, autoClearColor } = renderer
    const [outputs, scissorTest] = [renderer.getMRT(), renderer.getScissorTest()]
    try {
      renderer.autoClear = renderer.autoClearColor = clears
      renderer.setMRT(null)
      // Older versions of three ignore the target's own flag.
      renderer.setScissorTest(target.scissorTest)
      renderer.setRenderTarget(target)
      renderer.setClearColor(0, 0)
      renderer.render(object, camera)
    } finally {
      Object.assign(renderer, { autoClear, autoClearColor })
      renderer.setMRT(outputs)
      renderer.setScissorTest(scissorTest)
      renderer.setRenderTarget(...previous)
      renderer.setClearColor(...clear)
    }
  }
}

function upsideDown(rows: Uint8Array, stride: number): Uint8Array {
  const turned = new Uint8Array(rows.length)
  for (let at = 0; at < rows.length; at += stride) turned.set(rows.subarray(at, at + stride), rows.length - stride - at)
  return turned
}
