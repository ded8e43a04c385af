import { padBounds, type Bounds } from '../geometry/bounds.js'
import { difference, intersection, union } from '../geometry/clip.js'
import { checkCrossingsWith } from '../geometry/crossings.js'
import { grow, growSlanted } from '../geometry/grow.js'
import { isThinnerThan, measuredBounds } from '../geometry/measure.js'
import { clamp } from '../geometry/point.js'
import { polygonsOf } from '../geometry/polygons.js'
import { partNear, reworkRegion } from '../geometry/rework.js'
import { contains, rectangleRing, regionArea, regionBounds, type Region, type Ring } from '../geometry/ring.js'
import { sweepAreas } from '../geometry/sweepAreas.js'
import { INVISIBLE, ROUNDING } from '../units.js'
import type { Chunk, Layer } from './chunk.js'
import { snapToBorder } from './fit.js'

const OVERLAP = 2 * ROUNDING
const HAIRLINE = 2 * OVERLAP

export type Materials = Chunk['materials']
export type MaterialTest = (material: number) => boolean

/** The material that labels a point of a chunk, whether or not there is land. */
export function materialIn(chunk: Chunk, x: number, y: number): number {
  return chunk.materials.findLast(({ region }) => contains(region, x, y))?.label ?? 0
}

/** The same just under a wall, which near a corner of the chunk may be past its border, where its layers end. */
export function materialUnder(chunk: Chunk, { minX, minY, maxX, maxY }: Bounds, x: number, y: number): number {
  return materialIn(chunk, clamp(x, minX + 0.5, maxX - 0.5), clamp(y, minY + 0.5, maxY - 0.5))
}

/** Layers that are the same as these in and just around `area`, and small. */
export function layersNear<Label>(layers: readonly Layer<Label>[], area: Bounds): Layer<Label>[] {
  return layers
    .map(({ label, region }) => ({ label, region: partNear(region, area) }))
    .filter(({ region }) => region.length > 0)
}

/** Where the materials that pass `test` lie. `everywhere` holds the whole area of interest, and stands for soil. */
export function materialRegion(layers: Materials, test: MaterialTest, everywhere: Bounds): Region {
  let result: Region = test(0) ? [rectangleRing(everywhere)] : []
  for (const { label, region } of layers) {
    if (!test(label)) result = difference(result, region)
    else result = result.length === 0 ? region : union(result, region)
  }
  return result
}

/** Whether some of `land` is of a material that passes `test`, and enough of it to be seen. */
export function holds({ materials }: Chunk, land: Region, test: MaterialTest): boolean {
  return partOf(land, materials, test).length > 0
}

/** That part. */
export function partOf(land: Region, materials: Materials, test: MaterialTest): Region {
  if (land.length === 0 || (!test(0) && !materials.some(({ label }) => test(label)))) return []
  const bounds = measuredBounds(land)
  const labelled = materialRegion(layersNear(materials, bounds), test, padBounds(bounds, OVERLAP))
  if (labelled.length === 0) return []
  const held = intersection(partNear(land, regionBounds(labelled)), labelled)
  return polygonsOf(held).flatMap((polygon) => (isThinnerThan(INVISIBLE, polygon) ? [] : polygon))
}

/** Adds the area of what lies in all of `masks` to `areas`, by material and in square clip units. */
export function addAreas(areas: number[], layers: Materials, ...masks: Region[]): void {
  const regions = layers.map(({ region }) => region)
  sweepAreas(masks, regions).forEach((area, i) => (areas[layers[i - 1]?.label ?? 0] += area))
}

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
  const own = label === null ? undefined : layers.find((layer) => !layer.isVein && same(layer.label, label))
  const wide = grow(region, HAIRLINE)
  const reach = regionBounds(wide)
  const without = (old: Region) => {
    if (old.length === 0) return null
    checkCrossingsWith(old, wide)
    const left = difference(old, wide)
    if (regionArea(left) === regionArea(old)) return null
    // Taking too much and growing back leaves no hairline of the old label, such as its own overlap.
    return snapToBorder(intersection(old, grow(left, HAIRLINE)), bounds)
  }
  const others = layers
    .filter((layer) => layer !== own)
    .map((layer) => ({ ...layer, region: reworkRegion(layer.region, reach, without, isVisible) }))
    .filter((layer) => layer.region.length > 0)
  if (label === null) return others
  return [...others, { label, region: withRegion(own?.region ?? [], growSlanted(region, OVERLAP), bounds) }]
}

/** The union of a chunk's stored region and a small one. */
export function withRegion(stored: Region, added: Region, bounds: Bounds): Region {
  return reworkRegion(stored, regionBounds(added), (part) => {
    checkCrossingsWith(part, added)
    return snapToBorder(union(part, added), bounds)
  })
}

function isVisible(ring: Ring): boolean {
  return !isThinnerThan(INVISIBLE, [ring])
}
