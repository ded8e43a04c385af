import { length } from '../geometry/point.js'
import type { Landform } from './landforms.js'
import { coarse } from './noise.js'

/** Each pixel's share of land from 0 to 255, anti-aliased. */
export function coverageOf(form: Landform, width: number, height: number): Uint8ClampedArray {
  const depth = coarse(width, height, 4, form)
  const coverage = new Uint8ClampedArray(width * height)
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const here = depth(x, y)
      const slope = Math.abs(here) > 12 ? 1 : length(depth(x + 1, y) - here, depth(x, y + 1) - here) + 1e-6
      coverage[i] = 255 * (0.5 + here / slope)
    }
  }
  const side = Math.min(height, width, 1100)
  erasePatches(coverage, width, 255, (side * side) / 150)
  erasePatches(coverage, width, 0, (side * side) / 1000)
  return coverage
}

/** Noise leaves pockets too small to play in and crumbs too small to stand on. This sets them to their `surround`. */
function erasePatches(coverage: Uint8ClampedArray, width: number, surround: number, smallest: number): void {
  const seen = new Uint8Array(coverage.length)
  const patch = new Int32Array(coverage.length)
  let size = 0
  const visit = (i: number) => {
    if (i < 0 || i >= coverage.length || seen[i] || coverage[i] === surround) return
    seen[i] = 1
    patch[size++] = i
  }
  for (let first = 0; first < coverage.length; first++, size = 0) {
    visit(first)
    for (let next = 0; next < size; next++) {
      const i = patch[next]
      if (i % width > 0) visit(i - 1)
      if (i % width < width - 1) visit(i + 1)
      visit(i - width)
      visit(i + width)
    }
    if (size < smallest) while (size > 0) coverage[patch[--size]] = surround
  }
}
