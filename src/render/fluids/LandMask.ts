import { DataTexture, LinearFilter, RedFormat } from 'three'
import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import type { Region } from '../../core/geometry/ring.js'
import { forEachRun } from '../../core/geometry/scanlines.js'
import { chunkOf, keysTouching, type Land } from '../../core/land/land.js'
import { UNITS } from '../../core/units.js'

/** Samples along each side of a pixel. */
const SAMPLES = 4

/** How much of each pixel of a square is land. Fluid is drawn in front of what floats in it, so this must cut it off. */
export class LandMask {
  readonly texture: DataTexture
  /** What it covers, in map pixels. */
  readonly extent: Bounds
  #land?: Land
  #regions: Region[] = []

  constructor(square: Bounds) {
    const { minX, minY, maxX, maxY } = (this.extent = padBounds(square, 2))
    // Rows of whole words, which every back end can upload.
    const width = 4 * Math.ceil((maxX - minX) / 4)
    this.extent.maxX = minX + width
    this.texture = new DataTexture(new Uint8Array(width * (maxY - minY)), width, maxY - minY, RedFormat)
    this.texture.minFilter = this.texture.magFilter = LinearFilter
    this.texture.needsUpdate = true
  }

  /** Returns whether the land is another here than it was. */
  show(land: Land): boolean {
    if (land === this.#land) return false
    this.#land = land
    const regions = keysTouching(land, scaleBounds(this.extent, UNITS)).map((key) => chunkOf(land, key).land)
    if (regions.every((region, i) => region === this.#regions[i])) return false
    this.#regions = regions

    const { width, data } = this.texture.image
    const texels = (data as Uint8Array).fill(0)
    const samples = scaleBounds(this.extent, SAMPLES)
    for (const region of regions) {
      forEachRun(region, UNITS / SAMPLES, samples, (row, from, to) => {
        const start = Math.floor((row - samples.minY) / SAMPLES) * width
        const [left, right] = [from - samples.minX, to - samples.minX]
        for (let x = Math.floor(left / SAMPLES); x * SAMPLES < right; x++) {
          texels[start + x] += Math.min(right, (x + 1) * SAMPLES) - Math.max(left, x * SAMPLES)
        }
      })
    }
    for (let i = 0; i < texels.length; i++) texels[i] = (255 * texels[i]) / SAMPLES ** 2
    return (this.texture.needsUpdate = true)
  }
}
