import type { WebGLRenderTarget } from 'three'
import type { Bounds } from '../../core/geometry/bounds.js'

/** Confines drawing to `area` of a target that covers `extent`. */
export function scissor(target: WebGLRenderTarget, extent: Bounds, area: Bounds): void {
  target.scissor.set(area.minX - extent.minX, area.minY - extent.minY, area.maxX - area.minX, area.maxY - area.minY)
  target.scissorTest = true
}
