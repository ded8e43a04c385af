import { invalid } from '../../core/arguments.js'
import type { Pixels } from '../../core/image/pixels.js'
import { decodeImage, type ImageSource } from './decodeImage.js'
import { cached, type Resource } from './Resource.js'

const byUrl = /* @__PURE__ */ new Map<string, Resource<Pixels>>()
let byIdentity = /* @__PURE__ */ new WeakMap<object, Resource<Pixels>>()

/** Starts decoding an image unless that was done before. `name` is the prop to blame in errors. */
export function imageResource(name: string, source: ImageSource): Resource<Pixels> {
  const load = () => decodeImage(name, source)
  if (typeof source === 'string' && source !== '') return cached(byUrl, source, load)
  if (typeof source === 'object' && source !== null) return cached(byIdentity, source, load)
  throw invalid(name, 'a URL or an image', source)
}

/** Forgets one image, or all, and with it the land traced from it. */
export function forgetImage(source?: ImageSource): void {
  if (typeof source === 'string') byUrl.delete(source)
  else if (source) byIdentity.delete(source)
  else {
    byUrl.clear()
    byIdentity = new WeakMap()
  }
}
