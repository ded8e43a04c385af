import { DataArrayTexture } from 'three'
import { clamp, wrapped } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import { filtered, premultipliedBytes, type Filter } from '../images/textures.js'
import { GUTTER } from './layout.js'

/** A band repeats only sideways. */
export interface StackedPicture {
  pixels: Pixels
  isBand: boolean
}

/**
 * All the pictures as the layers of one texture, which takes one unit. None is scaled: each repeats to fill its layer,
 * so that filtering and mipmaps find the right pixels past its edges.
 */
export function pictureStack(pictures: readonly StackedPicture[], filter: Filter): DataArrayTexture {
  const [width, height] = (['width', 'height'] as const).map(
    (side) => GUTTER * (2 + Math.ceil(Math.max(0, ...pictures.map(({ pixels }) => pixels[side])) / GUTTER)),
  )
  // WebGPU would take a single layer for a plain texture.
  const depth = Math.max(2, pictures.length)
  const stack = new Uint32Array(width * height * depth)
  pictures.forEach(({ pixels, isBand }, layer) => {
    const source = new Uint32Array(premultipliedBytes(pixels).buffer)
    for (let y = 0; y < height; y++) {
      const row = isBand ? clamp(y - GUTTER, 0, pixels.height - 1) : wrapped(y - GUTTER, pixels.height)
      const start = (layer * height + y) * width
      for (let x = 0; x < width; x++) stack[start + x] = source[row * pixels.width + wrapped(x - GUTTER, pixels.width)]
    }
  })
  return filtered(new DataArrayTexture(new Uint8Array(stack.buffer), width, height, depth), filter)
}
