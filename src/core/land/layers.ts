import { boundsTouch, type Bounds } from '../geometry/bounds.js'
import { difference, intersection, union } from '../geometry/clip.js'
import { grow, growSlanted } from '../geometry/grow.js'
import { contains, regionArea, regionBounds, type Region } from '../geometry/ring.js'
import { memoize } from '../memoize.js'
import { ROUNDING } from '../units.js'
import { snapToBorder, type Chunk, type Layer } from './chunk.js'

const OVERLAP = 2 * ROUNDING
const HAIRLINE = 2 * OVERLAP

/** The material that labels a point of a chunk, whether or not there is land. */
export function materialIn(chunk: Chunk, x: number, y: number): number {
  return chunk.materials.findLast(({ region }) => contains(region, x, y))?.label ?? 0
}

/** Where the materials that pass `test` lie. `everywhere` must hold the whole area of interest, and stands for soil. */
export function materialRegion(chunk: Chunk, test: (material: number) => boolean, everywhere: Region): Region {
  let result = test(0) ? everywhere : []
  for (const { label, region } of chunk.materials) {
    if (!test(label)) result = difference(result, region)
    else result = result.length === 0 ? region : union(result, region)
  }
  return result
}

/** The area of a chunk's land by material, in square clip units. */
export const materialAreas = /* @__PURE__ */ memoize((chunk: Chunk): ReadonlyMap<number, number> => {
  const areas = new Map<number, number>()
  let rest = chunk.land
  let restArea = regionArea(rest)
  for (const { label, region } of chunk.materials.toReversed()) {
    rest = difference(rest, region)
    areas.set(label, restArea - regionArea(rest))
    restArea = regionArea(rest)
  }
  return areas.set(0, restArea)
})

/**
 * Gives `region` one label and takes it from all others; a `label` of null only takes. The new label overlaps the old
 * ones a little, because rounding would otherwise leave a hairline of soil between them for a carve to slit open.
 */
export function relabel<Label>(
  layers: readonly Layer<Label>[],
  region: Region,
  bounds: Bounds,
  label: Label | null,
  same: (a: Label, b: Label) => boolean,
): Layer<Label>[] {
  const own = label === null ? undefined : layers.find((layer) => same(layer.label, label))
  const wide = grow(region, HAIRLINE)
  const reach = regionBounds(wide)
  // Taking too much and growing back leaves no hairline of the old label, such as its own overlap.
  const without = (old: Region) => snapToBorder(intersection(old, grow(difference(old, wide), HAIRLINE)), bounds)
  const others = layers
    .filter((layer) => layer !== own)
    .map((layer) =>
      boundsTouch(regionBounds(layer.region), reach) ? { ...layer, region: without(layer.region) } : layer,
    )
    .filter((layer) => layer.region.length > 0)
  if (label === null) return others
  return [...others, { label, region: snapToBorder(union(own?.region ?? [], growSlanted(region, OVERLAP)), bounds) }]
}

/** Drops the layers whose land has all been carved away. */
export function layersOn<Label>(layers: readonly Layer<Label>[], land: Region): Layer<Label>[] {
  return layers.filter(({ region }) => intersection(region, land).length > 0)
}
