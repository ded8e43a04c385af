import { Mesh, PlaneGeometry, WebGLRenderTarget, type Texture } from 'three'
import { boundsTouch, padBounds, scaleBounds, sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import { chunksIn } from '../../core/land/land.js'
import { wallsOf } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'
import { drawDistances, type Drawing } from './drawDistances.js'
import { drawPaint } from './drawPaint.js'
import { EDGE_RANGE, SCAR_RANGE } from './distances.js'
import { landMaterial } from './landMaterial.js'
import type { Appearance } from './Appearance.js'
import { paintLayers } from './paintLayers.js'
import type { Stamper } from '../stamp/Stamper.js'
import { toRect, withGutter } from '../images/tiling.js'

/** One square of a picture: a mesh, and the render targets that it gets when it first needs them. */
export class Tile {
  readonly mesh: Mesh<PlaneGeometry, ReturnType<typeof landMaterial>>
  /** What the targets cover: the mesh, and a margin for filtering. */
  readonly #extent: Bounds
  readonly #targets: { distances?: WebGLRenderTarget; paint?: WebGLRenderTarget } = {}

  /** `shown` is the part of `square` to draw. Both are in map pixels. */
  constructor(
    private readonly appearance: Appearance,
    private readonly square: Bounds,
    shown: Bounds,
    private readonly isDebris: boolean,
  ) {
    this.#extent = padBounds(shown, 2)
    const { x, y, z: width, w: height } = toRect(shown)
    const none = (): { value: Texture | null } => ({ value: null })
    this.mesh = new Mesh(
      new PlaneGeometry(width, height).translate(x + width / 2, y + height / 2, 0),
      landMaterial({
        ...appearance.uniforms,
        art: { value: appearance.art?.texture(square) ?? null },
        artRect: { value: toRect(withGutter(square)) },
        backdrop: none(),
        distances: none(),
        paint: none(),
        targetRect: { value: toRect(this.#extent) },
        // Debris takes along only the faint art that is next to it.
        fringe: { value: isDebris ? Math.min(appearance.fringe, EDGE_RANGE - 0.5) : appearance.fringe },
        hasArt: { value: appearance.art !== null },
        hasDistances: { value: false },
        hasPaint: { value: false },
        isDebris: { value: isDebris },
      }),
    )
    // The picture answers pointer rays from the model.
    this.mesh.raycast = () => {}
  }

  /** Brings `dirty`, in map pixels, up to date. */
  draw(stamper: Stamper, drawing: Drawing, dirty: Bounds): void {
    if (!boundsTouch(dirty, this.#extent)) return
    const { land, former, rules } = drawing
    const { appearance } = this
    const near = chunksIn(land, scaleBounds(padBounds(this.#extent, SCAR_RANGE), UNITS))
    const damaged = !this.isDebris && near.some((index) => land.chunks[index] !== former.chunks[index])
    const cutToShape =
      !appearance.images.traced && near.some((i) => land.chunks[i].land.length === 0 || wallsOf(land, i).length > 0)
    const painted =
      paintLayers(
        near.map((index) => land.chunks[index]),
        rules,
        appearance,
      ).length > 0

    const { uniforms } = this.mesh.material
    uniforms.hasDistances.value = this.#update(
      'distances',
      this.isDebris || damaged || cutToShape,
      stamper,
      dirty,
      (area) => drawDistances(stamper, drawing, area),
    )
    uniforms.hasPaint.value = this.#update('paint', painted, stamper, dirty, (area) =>
      drawPaint(stamper, drawing, appearance, area),
    )
    if (damaged) uniforms.backdrop.value ??= appearance.backdrop?.texture(this.square) ?? null
  }

  dispose(): void {
    this.mesh.removeFromParent()
    this.mesh.geometry.dispose()
    this.mesh.material.dispose()
    for (const target of Object.values(this.#targets)) target.dispose()
  }

  /** Makes, redraws or frees a target, and returns whether there is one. */
  #update(name: 'distances' | 'paint', needed: boolean, stamper: Stamper, dirty: Bounds, draw: (area: Bounds) => void) {
    const extent = this.#extent
    let target = this.#targets[name]
    if (needed) {
      const area = target ? sharedBounds(dirty, extent) : extent
      target ??= new WebGLRenderTarget(extent.maxX - extent.minX, extent.maxY - extent.minY, { depthBuffer: false })
      this.#targets[name] = target
      stamper.redraw(target, extent, area, () => draw(area))
    } else {
      target?.dispose()
      delete this.#targets[name]
    }
    this.mesh.material.uniforms[name].value = this.#targets[name]?.texture ?? null
    return needed
  }
}
