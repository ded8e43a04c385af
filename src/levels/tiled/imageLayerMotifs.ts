import type { Bounds } from '../../core/geometry/bounds.js'
import type { MotifLayer } from '../build/buildLevel.js'
import { UNMOVED } from '../build/matrices.js'
import { inGrid } from '../build/motifLand.js'
import { opaqueLand } from '../build/opaqueLand.js'
import type { LevelRequest } from '../options.js'
import { materialOf } from './materialOf.js'
import { hasImage, readImage } from './readImage.js'
import type { TiledLayer } from './TiledLayer.js'

/** An image is land by its opaque pixels. One that repeats covers `frame`, which is in map pixels. */
export async function imageLayerMotifs(layer: TiledLayer, frame: Bounds, request: LevelRequest): Promise<MotifLayer> {
  const { entry, offset, tint } = layer
  if (!hasImage(entry)) return () => []
  const image = await readImage(entry, request.files)
  const { width, height } = image
  const crop = { image, x: 0, y: 0, width, height }
  const land = opaqueLand(crop, UNMOVED, materialOf(layer.tags, request.materials))
  const picture = request.wantsArt && layer.isVisible ? { crop, matrix: UNMOVED, tint } : undefined
  const motif = inGrid({ land, picture }, layer, width, height)
  const [x, y] = [offset.x + entry.number('x', 0), offset.y + entry.number('y', 0)]
  const columns = entry.flag('repeatx', false) ? repeats(x, width, frame.minX, frame.maxX) : [x]
  const rows = entry.flag('repeaty', false) ? repeats(y, height, frame.minY, frame.maxY) : [y]
  return function* () {
    for (const y of rows) for (const x of columns) yield { motif, x, y }
  }
}

function repeats(at: number, size: number, min: number, max: number): number[] {
  const first = at + Math.floor((min - at) / size) * size
  return Array.from({ length: Math.max(0, Math.ceil((max - first) / size)) }, (_, i) => first + i * size)
}
