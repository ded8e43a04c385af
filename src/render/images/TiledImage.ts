import type { DataTexture } from 'three'
import type { Bounds } from '../../core/geometry/bounds.js'
import { clamp } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import { textureOf, type Filter } from './textures.js'
import { tileKey, tilesIn, withGutter } from './tiling.js'

/** An image laid over a map from its top left corner, repeating if it is smaller, as one texture for each tile. */
export class TiledImage {
  readonly #textures = new Map<string, DataTexture | null>()

  constructor(
    readonly pixels: Pixels,
    private readonly map: { width: number; height: number },
    private readonly filter: Filter,
  ) {}

  tilesIn(area: Bounds): Bounds[] {
    return tilesIn(area, this.map.width, this.map.height)
  }

  /** `null` where the image is all transparent. */
  texture(tile: Bounds): DataTexture | null {
    const key = tileKey(tile)
    if (!this.#textures.has(key)) {
      const pixels = this.#cut(withGutter(tile))
      this.#textures.set(key, isBlank(pixels) ? null : textureOf(pixels, this.filter))
    }
    return this.#textures.get(key)!
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture?.dispose()
    this.#textures.clear()
  }

  #cut({ minX, minY, maxX, maxY }: Bounds): Pixels {
    const source = this.pixels
    const width = maxX - minX
    const data = new Uint8Array(4 * width * (maxY - minY))
    for (let y = minY; y < maxY; y++) {
      const line = (clamp(y, 0, this.map.height - 1) % source.height) * source.width
      for (let x = minX; x < maxX;) {
        const column = clamp(x, 0, this.map.width - 1) % source.width
        const run = x < 0 ? 1 : Math.max(1, Math.min(source.width - column, maxX - x, this.map.width - x))
        data.set(
          source.data.subarray(4 * (line + column), 4 * (line + column + run)),
          4 * ((y - minY) * width + x - minX),
        )
        x += run
      }
    }
    return { width, height: maxY - minY, data }
  }
}

function isBlank({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] !== 0) return false
  return true
}
