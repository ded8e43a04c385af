// Saves of endless maps depend on these very bits, so package.json pins simplex-noise. It uses only exact arithmetic.
import { createNoise2D } from 'simplex-noise'
import { finite, object, wholeNumber } from '../arguments.js'
import { clamp } from '../geometry/point.js'
import { seededRandom } from '../random.js'

export interface NoiseOptions {
  /** How many layers are added up, from 1 to 16. Each has features half as wide and half as strong as the last. @default 1 */
  octaves?: number
}

/** At this scale, it changes its sign about once in each unit. */
const SCALE = 0.75

/**
 * Smooth noise from −1 to 1, with features about 1 wide. It gives the same bits on every engine and in every release.
 *
 * @example
 * const hills = noise(1, { octaves: 3 })
 * const height = 200 * hills(x / 900, 0)
 */
export function noise(seed: number | string, options: NoiseOptions = {}): (x: number, y?: number) => number {
  const random = seededRandom(typeof seed === 'string' ? seed : finite('seed, unless a string,', seed))
  const octaves = wholeNumber('octaves', object('options', options).octaves ?? 1, 1, 16)
  const simplex = createNoise2D(random)
  // Simplex noise is 0 at its origin, so each layer starts somewhere else.
  const offsets = Float64Array.from({ length: 2 * octaves }, () => 256 * random())
  const [left, top] = offsets
  if (octaves === 1) return (x, y = 0) => clamp(simplex(x * SCALE + left, y * SCALE + top), -1, 1) + 0
  const total = 2 - 2 / (1 << octaves)
  return (x, y = 0) => {
    let sum = 0
    for (let i = 0, scale = SCALE, weight = 1; i < offsets.length; i += 2, scale *= 2, weight /= 2)
      sum += weight * simplex(x * scale + offsets[i], y * scale + offsets[i + 1])
    return clamp(sum / total, -1, 1)
  }
}
