// The colours of looks for what the GPU does not draw: dirt and the minimap. They are sRGB, from 0 to 1.
import { wrapped, type Point } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import { memoize } from '../../core/memoize.js'
import { toSrgb } from '../colors.js'
import type { CheckedLook, LookPictures } from './look.js'

/** At a point in map pixels, or with none the average. */
export function lookColor(look: CheckedLook, pictures: LookPictures, at?: Point): [number, number, number] {
  const [red, green, blue] = toSrgb(look.color ?? '#fff')
  const picture = look.texture === undefined ? undefined : pictures.get(look.texture)
  if (!picture) return [red, green, blue]
  const scale = picture.width / (look.size ?? picture.width)
  const pixel = at ? pixelOf(picture, Math.floor(at.x * scale), Math.floor(at.y * scale)) : averageOf(picture)
  return [(red * pixel[0]) / 255, (green * pixel[1]) / 255, (blue * pixel[2]) / 255]
}

function pixelOf({ width, height, data }: Pixels, x: number, y: number): ArrayLike<number> {
  return data.subarray(4 * (wrapped(y, height) * width + wrapped(x, width)))
}

const averageOf = /* @__PURE__ */ memoize(({ data }: Pixels) => {
  const sums = [0, 0, 0, 1e-9]
  for (let i = 0; i < data.length; i++) sums[i & 3] += (i & 3) === 3 ? data[i] : data[i] * data[i | 3]
  return sums.map((sum) => sum / sums[3])
})
