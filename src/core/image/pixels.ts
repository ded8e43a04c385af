import { invalid } from '../arguments.js'
import { TerrainError } from '../errors.js'
import { checkSize } from '../limits.js'

/** An image in memory. An `ImageData` fits. */
export interface Pixels {
  width: number
  height: number
  /** Red, green, blue and alpha bytes, row by row from the top left, not premultiplied. */
  data: Uint8Array | Uint8ClampedArray
  /** For an indexed PNG, each pixel's palette entry. */
  indices?: Uint8Array
  /** For an indexed PNG, red, green, blue and alpha bytes for each entry. */
  palette?: Uint8Array
}

export function checkPixels(name: string, pixels: Pixels): Pixels {
  if (typeof pixels !== 'object' || pixels === null || !ArrayBuffer.isView(pixels.data)) {
    throw invalid(name, 'pixels: { width, height, data } with RGBA bytes, as decodePng gives', pixels)
  }
  const { width, height, data } = pixels
  checkSize(name, width, height)
  if (data.length !== width * height * 4 || data.byteLength !== data.length) {
    throw new TerrainError(
      'invalid-argument',
      `${name}.data must hold ${width * height * 4} bytes for ${width}×${height} RGBA pixels, but holds ${data.byteLength}.`,
    )
  }
  return pixels
}
