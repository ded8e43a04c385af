import { finite, object, oneOf } from '../arguments.js'
import type { Pixels } from '../image/pixels.js'
import { checkSize } from '../limits.js'
import { seededRandom } from '../random.js'
import { coverageOf } from './coverage.js'
import { paintGround } from './ground.js'
import { landform, STYLES, type MapStyle } from './landforms.js'
import { paintPlants } from './plants.js'
import { THEME_NAMES, themeNamed, type MapTheme } from './themes.js'

export interface GenerateOptions {
  /** The same seed and options give the same bytes on every engine. */
  seed: number | string
  /** In map pixels. */
  width: number
  /** In map pixels. */
  height: number
  /** The lie of the land. @default "islands" */
  style?: MapStyle
  /** The soil, its cap and its plants. @default "meadow" */
  theme?: MapTheme
  /** Trees and boulders on the ground. They are soil, so turn them off if you use a `backdrop`. @default true */
  plants?: boolean
}

/**
 * Draws a level, ready for `src` or `Terrain.fromImage`.
 *
 * @example
 * const map = generateMap({ seed: 1, width: 1024, height: 512, style: 'caverns' })
 */
export function generateMap(options: GenerateOptions): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  const { seed, width, height, style = 'islands', theme = 'meadow', plants = true } = object('options', options)
  checkSize('the map', width, height)
  oneOf('style', style, STYLES)
  const look = themeNamed(oneOf('theme', theme, THEME_NAMES))
  const random = seededRandom(typeof seed === 'string' ? seed : finite('seed', seed))
  const noiseSeed = () => Math.floor(random() * 2 ** 30)

  const coverage = coverageOf(landform(style, noiseSeed(), width, height), width, height)
  const data = new Uint8ClampedArray(width * height * 4)
  if (oneOf('plants', plants, [true, false])) paintPlants(data, coverage, width, look, random)
  paintGround(data, coverage, width, look, noiseSeed())
  return { width, height, data }
}
