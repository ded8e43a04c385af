import { invalid } from '../../core/arguments.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { ImageOptions } from '../../core/image/planes.js'
import { traceImage } from '../../core/image/traceImage.js'
import { runAtOnce, runInSlices, type Job } from '../../core/job.js'
import { memoize } from '../../core/memoize.js'
import { checkRules } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import type { ImageSource } from './decodeImage.js'
import { imageResource } from './imageCache.js'
import { cached, type Resource } from './Resource.js'

/** The options of `Terrain.fromImage`, with a mask that may still have to be loaded. */
export interface LevelOptions extends Omit<ImageOptions, 'mask'> {
  /** An image of the same size that says which material is where, by `maskColor`. Where it is transparent there is air. */
  mask?: ImageSource
}

/** Land as it was traced, which never changes and so can be shared, and the art that goes with it. */
export interface Pristine {
  state: State
  art: Pixels | null
}

/** By image, then by mask, then by options. Weak, so that forgetting an image forgets its land. */
const levelsOf = /* @__PURE__ */ memoize<object, [], (mask: object) => Map<string, Resource<Pristine>>>(() =>
  memoize(() => new Map()),
)

export function levelResource(src: ImageSource | undefined, options: LevelOptions): Resource<Pristine> {
  const image = src === undefined ? undefined : imageResource('src', src)
  const mask = options.mask === undefined ? undefined : imageResource('mask', options.mask)
  const first = image ?? mask
  if (!first) throw invalid('src', 'an image or a Terrain, unless there is a mask', src)
  const key = `${options.format ?? 'alpha'} ${options.alphaThreshold} ${JSON.stringify(checkRules(options))}`
  return cached(levelsOf(first)(mask ?? first), key, () => {
    const trace = () => traceLevel(image?.read() ?? null, { ...options, mask: mask?.read() })
    if (!image?.isAsync && !mask?.isAsync) return runAtOnce(trace())
    return Promise.all([image?.wait(), mask?.wait()]).then(() => runInSlices(trace()))
  })
}

function* traceLevel(image: Pixels | null, options: ImageOptions): Job<Pristine> {
  const { land, rules, planes } = yield* traceImage(image, options)
  const state = { rules, start: land, land }
  if (!image || (!options.mask && options.format !== 'worms')) return { state, art: image }

  // A mask or a palette can make air of opaque pixels. The picture must agree, so they are cleared in a copy.
  const { width, height } = image
  const data = new Uint8Array(image.data.length)
  for (let row = 0; row < width * height; row += width) {
    data.set(image.data.subarray(4 * row, 4 * (row + width)), 4 * row)
    for (let i = row; i < row + width; i++) if (planes.coverage.values[i] === 0) data[4 * i + 3] = 0
    yield
  }
  return { state, art: { width, height, data } }
}
