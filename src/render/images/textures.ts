import { DataTexture, LinearFilter, LinearMipmapLinearFilter, NearestFilter, RepeatWrapping, type Texture } from 'three'
import type { Pixels } from '../../core/image/pixels.js'

export type Filter = 'linear' | 'nearest'

/**
 * So that filtering does not drag the colour of transparent pixels into an edge. It is done here, because Firefox warns
 * where it is left to the upload.
 */
export function premultipliedBytes({ data }: Pixels): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data)
  for (let i = 0; i < bytes.length; i += 4) {
    const alpha = bytes[i + 3]
    if (alpha < 255) for (let c = i; c < i + 3; c++) bytes[c] = Math.fround(bytes[c] * Math.fround(alpha / 255))
  }
  return bytes
}

export function filtered<Kind extends Texture>(texture: Kind, filter: Filter): Kind {
  texture.generateMipmaps = true
  texture.minFilter = LinearMipmapLinearFilter
  texture.magFilter = filter === 'nearest' ? NearestFilter : LinearFilter
  texture.needsUpdate = true
  return texture
}

export function textureOf(pixels: Pixels, filter: Filter): DataTexture {
  return filtered(new DataTexture(premultipliedBytes(pixels), pixels.width, pixels.height), filter)
}

export function repeatingTexture(pixels: Pixels, filter: Filter): DataTexture {
  return Object.assign(textureOf(pixels, filter), { wrapS: RepeatWrapping, wrapT: RepeatWrapping })
}
