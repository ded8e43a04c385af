import type { DataTexture } from 'three'
import type { Bounds } from '../../core/geometry/bounds.js'
import { clamp, wrapped } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import { isEndless } from '../../core/land/land.js'
import { textureOf, type Filter } from './textures.js'
import { pixelsOf, tilesIn, withGutter, type MapSize } from './tiling.js'

/** An image laid over a map from its pixel 0, repeating if it is smaller, as one texture for each tile. */
export class TiledImage {
  readonly #textures = new Map<string, DataTexture | null>()
  /** How many tiles of an endless map hold each. */
  readonly #holders = new Map<string, number>()

  constructor(
    readonly pixels: Pixels,
    private readonly map: MapSize,
    private readonly filter: Filter,
  ) {}

  tilesIn(area: Bounds): Bounds[] {
    return tilesIn(area, this.map)
  }

  /** `null` where the image is all transparent. */
  texture(tile: Bounds): DataTexture | null {
    const key = this.#keyOf(tile)
    if (!this.#textures.has(key)) {
      const pixels = this.#cut(withGutter(tile))
      this.#textures.set(key, isBlank(pixels) ? null : textureOf(pixels, this.filter))
    }
    return this.#textures.get(key)!
  }

  /** Call it with 1 as a tile comes, and with −1 as it goes. On an endless map, that frees what nobody holds. */
  hold(tile: Bounds, more: 1 | -1): void {
    if (!isEndless(this.map)) return
    const [key, holders] = [this.#keyOf(tile), this.#holders]
    if (holders.set(key, (holders.get(key) ?? 0) + more).get(key) !== 0) return
    holders.delete(key)
    for (const [other, texture] of this.#textures)
      if (!holders.has(other) && this.#textures.delete(other)) texture?.dispose()
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture?.dispose()
    this.#textures.clear()
  }

  /** Along an endless axis, tiles that show the same share it. */
  #keyOf({ minX, minY }: Bounds): string {
    const { map, pixels } = this
    return `${map.width < Infinity ? minX : wrapped(minX, pixels.width)},${map.height < Infinity ? minY : wrapped(minY, pixels.height)}`
  }

  #cut({ minX, minY, maxX, maxY }: Bounds): Pixels {
    const source = this.pixels
    const map = pixelsOf(this.map)
    const width = maxX - minX
    const data = new Uint8Array(4 * width * (maxY - minY))
    for (let y = minY; y < maxY; y++) {
      const line = wrapped(clamp(y, map.minY, map.maxY - 1), source.height) * source.width
      for (let x = minX; x < maxX;) {
        const column = wrapped(clamp(x, map.minX, map.maxX - 1), source.width)
        const run = x < map.minX ? 1 : Math.max(1, Math.min(source.width - column, maxX - x, map.maxX - x))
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
