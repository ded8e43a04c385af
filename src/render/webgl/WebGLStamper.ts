import {
  Color,
  Mesh,
  OrthographicCamera,
  WebGLRenderTarget,
  type Camera,
  type Object3D,
  type WebGLRenderer,
} from 'three'
import { TerrainError } from '../../core/errors.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { toRect } from '../images/tiling.js'
import { scissor } from '../stamp/scissor.js'
import { BLENDS, PRIMITIVES, type Blend, type Ink, type Primitive, type Stamper } from '../stamp/Stamper.js'
import { StampGeometry } from '../stamp/StampGeometry.js'
import { setInk, stampUniforms } from '../stamp/stampUniforms.js'
import { stampMaterial } from './stampMaterial.js'

/** Draws each stamp as it comes, with one mesh. */
export class WebGLStamper implements Stamper {
  readonly #uniforms = stampUniforms()
  readonly #material = stampMaterial(this.#uniforms)
  readonly #mesh = new Mesh(undefined, this.#material)
  readonly #camera = new OrthographicCamera()
  readonly #edges = new StampGeometry('edges', Int16Array)
  readonly #triangles = new StampGeometry('triangles', Int16Array)

  constructor(private readonly renderer: WebGLRenderer) {
    this.#mesh.frustumCulled = false
  }

  redraw(target: WebGLRenderTarget, extent: Bounds, area: Bounds, draw: () => void): void {
    // All is drawn again when a lost context returns.
    if (!this.#hasContext()) return
    toRect(extent, this.#uniforms.targetRect.value)
    scissor(target, extent, area)
    this.#clearAndDraw(target, draw)
  }

  stamp(primitive: Primitive, coordinates: readonly number[], blend: Blend, ink: Ink, reach = 0, fade = reach): void {
    if (coordinates.length === 0) return
    const uniforms = this.#uniforms
    uniforms.primitive.value = PRIMITIVES.indexOf(primitive)
    uniforms.band.value.set(reach, fade)
    setInk(uniforms, ink)
    Object.assign(this.#material, BLENDS[blend])
    const buffer = primitive === 'triangles' ? this.#triangles : this.#edges
    this.#mesh.geometry = buffer.load(coordinates, uniforms.targetRect.value)
    this.renderer.render(this.#mesh, this.#camera)
  }

  capture(object: Object3D, camera: Camera, side: number): Promise<Uint8Array> {
    if (!this.#hasContext()) {
      throw new TerrainError('invalid-argument', 'toImage needs a WebGL context, and this canvas has lost its own.')
    }
    const target = new WebGLRenderTarget(side, side, { depthBuffer: false })
    const rows = new Uint8Array(4 * side * side)
    this.#clearAndDraw(target, () => this.renderer.render(object, camera))
    this.renderer.readRenderTargetPixels(target, 0, 0, side, side, rows)
    target.dispose()
    return Promise.resolve(rows)
  }

  dispose(): void {
    for (const part of [this.#edges, this.#triangles, this.#material]) part.dispose()
  }

  /** A test renderer's context answers nothing, and has no targets. */
  #hasContext(): boolean {
    return this.renderer.getContext().isContextLost() === false
  }

  #clearAndDraw(target: WebGLRenderTarget, draw: () => void): void {
    const { renderer } = this
    const previous = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ] as const
    const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const
    const { autoClear, clippingPlanes } = renderer
    const { enabled } = renderer.xr
    try {
      renderer.autoClear = renderer.xr.enabled = false
      renderer.clippingPlanes = []
      renderer.setRenderTarget(target)
      renderer.setClearColor(0, 0)
      renderer.clear(true, false, false)
      draw()
    } finally {
      Object.assign(renderer, { autoClear, clippingPlanes })
      renderer.xr.enabled = enabled
      renderer.setRenderTarget(...previous)
      renderer.setClearColor(...clear)
    }
  }
}
