import { DataTexture, LinearFilter, LinearMipmapLinearFilter, NearestFilter } from 'three'
import type { Pixels } from '../../core/image/pixels.js'

export type Filter = 'linear' | 'nearest'

/** Premultiplied on upload, so that filtering does not drag the colour of transparent pixels into an edge. */
export function textureOf({ width, height, data }: Pixels, filter: Filter): DataTexture {
  const texture = new DataTexture(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), width, height)
  texture.premultiplyAlpha = true
  texture.generateMipmaps = true
  texture.minFilter = LinearMipmapLinearFilter
  texture.magFilter = filter === 'nearest' ? NearestFilter : LinearFilter
  texture.needsUpdate = true
  return texture
}
