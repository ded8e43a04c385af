import { padBounds } from '../../core/geometry/bounds.js'
import { transformAll, type Affine } from '../../core/geometry/affine.js'
import { difference, evenOdd, intersection, positive, union } from '../../core/geometry/clip.js'
import { grow } from '../../core/geometry/grow.js'
import { isThinnerThan } from '../../core/geometry/measure.js'
import { polygonsOf } from '../../core/geometry/polygons.js'
import { regionBounds, type Region } from '../../core/geometry/ring.js'
import type { Layer, Paint } from '../../core/land/chunk.js'
import { filledChunks, type Land } from '../../core/land/land.js'
import { layersNear } from '../../core/land/layers.js'
import { movePaint, UNPAINTED } from '../../core/land/movedPaint.js'
import { outlinesOf } from '../../core/land/outlines.js'
import { INVISIBLE } from '../../core/units.js'

/** What is of one material and one paint. */
export interface Portion {
  material: number
  paint: Paint
  region: Region
}

/** A piece's land after a move, in portions that together cover exactly its outline. */
export function movedPortions(land: Land, move: Affine): Portion[] {
  const moved = (region: Region) => evenOdd(region.map((ring) => transformAll(move, ring).map(Math.round)))
  const whole = moved(outlinesOf(land))
  const portions = portionsOf(land)
  return portions.map(({ material, paint, region }) => ({
    material,
    paint: movePaint(paint, move),
    // They overlap a little, or rounding would leave slits between them.
    region: portions.length === 1 ? whole : intersection(whole, positive(grow(moved(region), INVISIBLE / 2))),
  }))
}

function portionsOf(land: Land): Portion[] {
  const portions = new Map<string, Portion>()
  for (const chunk of filledChunks(land)) {
    for (const { label: paint, region: painted } of divide(chunk.land, chunk.paints, UNPAINTED)) {
      for (const { label: material, region } of divide(painted, chunk.materials, 0)) {
        const key = JSON.stringify([material, paint.name, paint.frame])
        portions.set(key, { material, paint, region: [...(portions.get(key)?.region ?? []), ...region] })
      }
    }
  }
  const visible = (region: Region) =>
    polygonsOf(union(region, [])).filter((shape) => !isThinnerThan(INVISIBLE / 2, shape))
  return Array.from(portions.values(), (portion) => ({ ...portion, region: visible(portion.region).flat() })).filter(
    ({ region }) => region.length > 0,
  )
}

/** A region by the layer that counts at each point. What is under none gets `bare`. */
function divide<Label>(region: Region, layers: readonly Layer<Label>[], bare: Label): Layer<Label>[] {
  if (region.length === 0) return []
  let rest = region
  const labelled = layersNear(layers, padBounds(regionBounds(region), INVISIBLE))
    .toReversed()
    .map((layer) => {
      const covered = intersection(rest, layer.region)
      if (covered.length > 0) rest = difference(rest, layer.region)
      return { label: layer.label, region: covered }
    })
  return [{ label: bare, region: rest }, ...labelled].filter((layer) => layer.region.length > 0)
}
