import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  NearestFilter,
  OrthographicCamera,
  Sphere,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { compose, type Affine } from '../../core/geometry/affine.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { UNITS } from '../../core/units.js'
import { BLENDS, PRIMITIVES, stampMaterial, stampUniforms, STEPS_PER_PIXEL } from './stampMaterial.js'
import { toRect } from '../images/tiling.js'

/**
 * A premultiplied colour, or a texture with the matrix from map pixels to its coordinates. A tile of the art `isMoved`
 * to draw land that has settled: it ends at its edges, and is opaque up to a little past the land that it showed.
 */
export type Ink = readonly [number, number, number, number] | { texture: Texture; fromMap: Affine; isMoved?: boolean }

/** Draws edges and triangles, given in clip units, into render targets. Only their vertices go to the GPU. */
export class Stamper {
  readonly #uniforms = stampUniforms()
  readonly #material = stampMaterial(this.#uniforms)
  readonly #mesh = new Mesh(undefined, this.#material)
  readonly #camera = new OrthographicCamera()
  readonly #buffers: { edges?: BufferGeometry; triangles?: BufferGeometry } = {}

  constructor(private readonly renderer: WebGLRenderer) {
    this.#mesh.frustumCulled = false
  }

  /** Clears `area` of a target that covers `extent`, both in map pixels, and lets `draw` stamp within it. */
  redraw(target: WebGLRenderTarget, extent: Bounds, area: Bounds, draw: () => void): void {
    const { renderer } = this
    // All is drawn again when a lost context returns. A test renderer's context answers nothing, and has no targets.
    if (renderer.getContext().isContextLost() !== false) return
    const previous = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ] as const
    const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const
    const { autoClear } = renderer
    const { enabled } = renderer.xr
    toRect(extent, this.#uniforms.targetRect.value)
    target.scissor.set(area.minX - extent.minX, area.minY - extent.minY, area.maxX - area.minX, area.maxY - area.minY)
    target.scissorTest = true
    try {
      renderer.autoClear = renderer.xr.enabled = false
      renderer.setRenderTarget(target)
      renderer.setClearColor(0, 0)
      renderer.clear(true, false, false)
      draw()
    } finally {
      renderer.autoClear = autoClear
      renderer.xr.enabled = enabled
      renderer.setRenderTarget(...previous)
      renderer.setClearColor(...clear)
    }
  }

  /** `reach` and `fade` are for bands, in map pixels. */
  stamp(
    primitive: (typeof PRIMITIVES)[number],
    coordinates: readonly number[],
    blend: keyof typeof BLENDS,
    ink: Ink,
    reach = 0,
    fade = reach,
  ) {
    if (coordinates.length === 0) return
    const uniforms = this.#uniforms
    uniforms.primitive.value = PRIMITIVES.indexOf(primitive)
    uniforms.band.value.set(reach, fade)
    uniforms.hasPicture.value = 'texture' in ink
    uniforms.isMoved.value = 'texture' in ink && ink.isMoved === true
    uniforms.picture.value = 'texture' in ink ? ink.texture : null
    if ('texture' in ink) {
      uniforms.sharpens.value = ink.texture.magFilter === NearestFilter ? 0 : 2
      const [a, b, c, d, e, f] = compose(ink.fromMap, [
        1,
        0,
        0,
        1,
        uniforms.targetRect.value.x,
        uniforms.targetRect.value.y,
      ])
      uniforms.toPicture.value.set(a, c, e, b, d, f, 0, 0, 1)
    } else uniforms.color.value.set(...ink)
    Object.assign(this.#material, BLENDS[blend])
    this.#mesh.geometry = this.#load(primitive === 'triangles' ? 'triangles' : 'edges', coordinates)
    this.renderer.render(this.#mesh, this.#camera)
  }

  dispose(): void {
    for (const geometry of Object.values(this.#buffers)) geometry.dispose()
    this.#material.dispose()
  }

  #load(kind: 'edges' | 'triangles', coordinates: readonly number[]): BufferGeometry {
    const name = kind === 'edges' ? 'edge' : 'position'
    let geometry = this.#buffers[kind]
    if (!geometry || geometry.attributes[name].array.length < coordinates.length) {
      geometry?.dispose()
      geometry = this.#buffers[kind] = geometryFor(kind, new Int16Array(4 * Math.max(256, coordinates.length)))
    }
    const attribute = geometry.attributes[name] as BufferAttribute
    const { x, y } = this.#uniforms.targetRect.value
    coordinates.forEach(
      (value, i) => (attribute.array[i] = Math.round((value / UNITS - (i & 1 ? y : x)) * STEPS_PER_PIXEL)),
    )
    attribute.clearUpdateRanges()
    attribute.addUpdateRange(0, coordinates.length)
    attribute.needsUpdate = true
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = coordinates.length / 4
    else geometry.setDrawRange(0, coordinates.length / 2)
    return geometry
  }
}

function geometryFor(kind: 'edges' | 'triangles', storage: Int16Array): BufferGeometry {
  const geometry =
    kind === 'triangles'
      ? new BufferGeometry().setAttribute('position', new BufferAttribute(storage, 2).setUsage(DynamicDrawUsage))
      : new InstancedBufferGeometry()
          .setAttribute('position', new BufferAttribute(Float32Array.of(-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1), 2))
          .setAttribute('edge', new InstancedBufferAttribute(storage, 4).setUsage(DynamicDrawUsage))
  // three would work one out for sorting, and fail on positions with no z.
  geometry.boundingSphere = new Sphere()
  return geometry
}
