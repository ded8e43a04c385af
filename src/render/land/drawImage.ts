import {
  Group,
  LinearSRGBColorSpace,
  Mesh,
  NoBlending,
  OrthographicCamera,
  WebGLRenderTarget,
  type Material,
  type WebGLRenderer,
} from 'three'
import { TerrainError } from '../../core/errors.js'
import type { State } from '../../core/state/state.js'
import { tilesIn } from '../images/tiling.js'
import { Stamper } from '../stamp/Stamper.js'
import { Appearance, type Images } from './Appearance.js'
import { Picture } from './Picture.js'
import type { Style } from './style.js'

const FLAT = {
  ...{ backdrop: 'none', backdropZ: undefined, extrude: 0, lit: null },
  ...{ fog: false, toneMapped: false, depthWrite: false, debug: false },
} as const satisfies Partial<Style>

/** The flat, unlit land as pixels. It draws a tile at a time, so the map may be larger than a texture. */
export function drawImage(renderer: WebGLRenderer, images: Images, style: Style, state: State) {
  if (renderer.getContext().isContextLost() !== false) {
    throw new TerrainError('invalid-argument', 'toImage needs a WebGL context, and this canvas has lost its own.')
  }
  const { width, height } = state.land
  const data = new Uint8ClampedArray(4 * width * height)
  // Without `traced`, art that lies in the air is not drawn.
  const appearance = new Appearance({ ...images, traced: null }, state.land, { ...style, ...FLAT })
  appearance.setStyle(appearance.style, LinearSRGBColorSpace)
  const stamper = new Stamper(renderer)
  const target = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  const { clippingPlanes } = renderer
  renderer.clippingPlanes = []
  try {
    for (const tile of tilesIn({ minX: 0, minY: 0, maxX: width, maxY: height }, width, height)) {
      const [across, down] = [tile.maxX - tile.minX, tile.maxY - tile.minY]
      const picture = new Picture(stamper, appearance, new Group(), tile)
      picture.show(state)
      picture.object.traverse((mesh) => mesh instanceof Mesh && ((mesh.material as Material).blending = NoBlending))
      // Upside down, because rows are read from the bottom.
      const camera = new OrthographicCamera(tile.minX, tile.maxX, tile.maxY, tile.minY, -1, 1)
      target.setSize(across, down)
      stamper.redraw(target, tile, tile, () => renderer.render(picture.object, camera))
      const rows = new Uint8Array(4 * across * down)
      renderer.readRenderTargetPixels(target, 0, 0, across, down, rows)
      for (let y = 0; y < down; y++) {
        data.set(rows.subarray(4 * across * y, 4 * across * (y + 1)), 4 * ((tile.minY + y) * width + tile.minX))
      }
      picture.dispose()
    }
  } finally {
    renderer.clippingPlanes = clippingPlanes
    for (const part of [target, stamper, appearance]) part.dispose()
  }
  return { width, height, data }
}
