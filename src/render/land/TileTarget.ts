import { WebGLRenderTarget, type Texture } from 'three'
import { sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Stamper } from '../stamp/Stamper.js'

/** One of a tile's render targets, which exists only while it is needed. It is its own uniform. */
export class TileTarget {
  value: Texture | null = null
  #target?: WebGLRenderTarget

  /** `extent` is what it covers, in map pixels. */
  constructor(readonly extent: Bounds) {}

  /** Makes it, draws `dirty` again, or frees it. Returns whether there is one. */
  update(needed: boolean, stamper: Stamper, dirty: Bounds, draw: (area: Bounds) => void): boolean {
    const { extent } = this
    if (needed) {
      const area = this.#target ? sharedBounds(dirty, extent) : extent
      this.#target ??= new WebGLRenderTarget(extent.maxX - extent.minX, extent.maxY - extent.minY, {
        depthBuffer: false,
      })
      this.value = this.#target.texture
      if (area.minX < area.maxX && area.minY < area.maxY) stamper.redraw(this.#target, extent, area, () => draw(area))
    } else this.dispose()
    return needed
  }

  dispose(): void {
    this.#target?.dispose()
    this.#target = undefined
    this.value = null
  }
}
