import { TerrainError } from '../errors.js'
import { scaleBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { forEachRun } from '../geometry/scanlines.js'
import { chunkBounds, chunkOf, keysTouching } from '../land/land.js'
import { pixelWindowOf } from '../land/window.js'
import { memoize } from '../memoize.js'
import type { NamedMaterial, Rules } from '../rules.js'
import type { State } from '../state/state.js'
import { CHUNK_PIXELS, UNITS } from '../units.js'

/** Each pixel has the material at its centre. None is partly clear, because a canvas would change its colour. */
export function drawMask({ land, rules }: State, bounds?: Bounds) {
  const window = pixelWindowOf('toMask', bounds, land)
  const [width, height] = [window.maxX - window.minX, window.maxY - window.minY]
  const data = new Uint8ClampedArray(4 * width * height)
  const words = new Uint32Array(data.buffer)
  const wordOf = memoize((material: NamedMaterial) => colorWord(material, rules))
  const labels = new Uint8Array(CHUNK_PIXELS * CHUNK_PIXELS)
  for (const key of keysTouching(land, scaleBounds(window, UNITS))) {
    const chunk = chunkOf(land, key)
    const pixels = sharedBounds(scaleBounds(chunkBounds(land, key), 1 / UNITS), window)
    if (chunk.land.length === 0 || pixels.minX >= pixels.maxX || pixels.minY >= pixels.maxY) continue
    const at = (row: number, column: number) => (row - pixels.minY) * CHUNK_PIXELS + column - pixels.minX
    labels.fill(0)
    for (const { label, region } of chunk.materials) {
      forEachRun(region, UNITS, pixels, (row, from, to) => labels.fill(label, at(row, from), at(row, to)))
    }
    forEachRun(chunk.land, UNITS, pixels, (row, from, to) => {
      const line = (row - window.minY) * width - window.minX
      for (let start = from, end = from; start < to; start = end) {
        const label = labels[at(row, start)]
        while (end < to && labels[at(row, end)] === label) end++
        words.fill(wordOf(rules.materials[label]), line + start, line + end)
      }
    })
  }
  return { width, height, data }
}

/** A material's red, green, blue and alpha bytes as one number. */
function colorWord({ name, maskColor }: NamedMaterial, { materials }: Rules): number {
  const owner = materials.findLast((other) => other.maskColor?.toLowerCase() === maskColor?.toLowerCase())!
  if (!maskColor || owner.name !== name) {
    const cause = maskColor ? `whose maskColor stands for "${owner.name}"` : 'which has no maskColor'
    throw new TerrainError(
      'invalid-argument',
      `The land holds "${name}", ${cause}. Give it one of its own in materials.`,
    )
  }
  const color = parseInt(maskColor.slice(1), 16)
  return new Uint32Array(Uint8Array.of(color >> 16, color >> 8, color, 255).buffer)[0]
}
