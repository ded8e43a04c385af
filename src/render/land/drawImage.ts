import { Group, LinearSRGBColorSpace, Mesh, NoBlending, OrthographicCamera, type Material } from 'three'
import { sharedBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { State } from '../../core/state/state.js'
import type { Backend } from '../Backend.js'
import { TILE, tilesIn } from '../images/tiling.js'
import { Appearance, type Images } from './Appearance.js'
import { Picture } from './Picture.js'
import type { Style } from './style.js'

const FLAT = {
  backdrop: 'none',
  backdropZ: undefined,
  extrude: 0,
  lit: null,
  fog: false,
  toneMapped: false,
  depthWrite: false,
  debug: false,
} as const satisfies Partial<Style>

/** The flat, unlit land within whole map pixels. It draws a tile at a time, so that may be larger than a texture. */
export async function drawImage(backend: Backend, images: Images, style: Style, state: State, window: Bounds) {
  const [width, height] = [window.maxX - window.minX, window.maxY - window.minY]
  const data = new Uint8ClampedArray(4 * width * height)
  // Without `traced`, art that lies in the air is not drawn.
  const appearance = new Appearance(backend, { ...images, traced: null }, state.land, state.rules, {
    ...style,
    ...FLAT,
  })
  appearance.setStyle(appearance.style, LinearSRGBColorSpace)
  const stamper = backend.stamper()
  let picture: Picture | undefined
  try {
    for (const tile of tilesIn(window, state.land)) {
      const { minX, minY, maxX, maxY } = sharedBounds(tile, window)
      const last = picture
      picture = new Picture(stamper, appearance, new Group(), tile)
      picture.place([1, 0, 0, 1, -minX, -minY])
      picture.show(state)
      picture.object.traverse((mesh) => mesh instanceof Mesh && ((mesh.material as Material).blending = NoBlending))
      // Upside down, because rows are read from the bottom.
      const camera = new OrthographicCamera(0, TILE, TILE, 0, -1, 1)
      const reading = stamper.capture(picture.object, camera, TILE)
      // Only now, so that the shader outlives it.
      last?.dispose()
      const rows = await reading
      for (let y = 0; y < maxY - minY; y++) {
        data.set(
          rows.subarray(4 * TILE * y, 4 * (TILE * y + maxX - minX)),
          4 * ((minY + y - window.minY) * width + minX - window.minX),
        )
      }
    }
  } finally {
    for (const part of [picture, stamper, appearance]) part?.dispose()
  }
  return { width, height, data }
}
