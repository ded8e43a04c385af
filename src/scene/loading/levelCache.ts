import { invalid } from '../../core/arguments.js'
import type { Pixels } from '../../core/image/pixels.js'
import { clearAir } from '../../core/image/clearAir.js'
import { checkImageOptions, type ImageOptions } from '../../core/image/imageOptions.js'
import { traceImage } from '../../core/image/traceImage.js'
import { runAtOnce, runInSlices, type Job } from '../../core/job.js'
import { memoize } from '../../core/memoize.js'
import { checkRules } from '../../core/rules.js'
import type { State } from '../../core/state/state.js'
import type { ImageSource } from './decodeImage.js'
import { imageResource } from './imageCache.js'
import { warnOfMissingOption } from './missingOption.js'
import { cached, type Resource } from './Resource.js'

/** The options of `Terrain.fromImage`, with a mask that may still have to be loaded. */
export interface LoadOptions extends Omit<ImageOptions, 'mask'> {
  /** An image that says which material is where, by `maskColor`. Where it is transparent there is air. */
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

export function levelResource(src: ImageSource | undefined, options: LoadOptions): Resource<Pristine> {
  const image = src === undefined ? undefined : imageResource('src', src)
  const mask = options.mask === undefined ? undefined : imageResource('mask', options.mask)
  const first = image ?? mask
  if (!first) throw invalid('src', 'an image or a Terrain, unless there is a mask', src)
  const key = JSON.stringify([checkImageOptions({ ...options, mask: undefined }), checkRules(options)])
  return cached(levelsOf(first)(mask ?? first), key, () => {
    const trace = () => traceLevel(image?.read() ?? null, { ...options, mask: mask?.read() })
    if (!image?.isAsync && !mask?.isAsync) return runAtOnce(trace())
    return Promise.all([image?.wait(), mask?.wait()]).then(() => runInSlices(trace()))
  })
}

function* traceLevel(image: Pixels | null, options: ImageOptions): Job<Pristine> {
  const { land, rules, planes } = yield* traceImage(image, options)
  warnOfMissingOption(image, options)
  return { state: { rules, start: land, land }, art: image && (yield* clearAir(image, options, planes)) }
}

export function preloadLevel(src: ImageSource, options: LoadOptions = {}): Promise<void> {
  const loaded = levelResource(src, options).wait()
  // Most callers do not wait, and the component reports the failure when it mounts.
  const done = loaded.then(() => {})
  done.catch(() => {})
  return done
}
