import { WebGLRenderTarget } from 'three'
import type { Stamper } from '../stamp/Stamper.js'

/** Makes each stamp that a crater or a fill needs once, so that the frame of the first blast compiles nothing. */
export function primeStamps(stamper: Stamper): void {
  const [target, pixel] = [new WebGLRenderTarget(1, 1, { depthBuffer: false }), { minX: 0, minY: 0, maxX: 1, maxY: 1 }]
  const [edge, triangle, ink] = [[0, 0, 1, 0], [0, 0, 1, 0, 0, 1], [0, 0, 0, 0] as const]
  stamper.redraw(target, pixel, pixel, () => {
    stamper.stamp('shadows', edge, 'invert', ink)
    for (const blend of ['max', 'erase', 'over'] as const) {
      stamper.stamp('bands', edge, blend, ink, 1)
      stamper.stamp('triangles', triangle, blend, ink)
    }
  })
  target.dispose()
}
