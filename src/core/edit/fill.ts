import type { Bounds } from '../geometry/bounds.js'
import { difference, intersection, union } from '../geometry/clip.js'
import { growSlanted } from '../geometry/grow.js'
import { perimeter, regionArea, regionBounds, ringArea, type Region, type Ring } from '../geometry/ring.js'
import { snapToBorder, withLand, type Chunk, type Layer, type Paint } from '../land/chunk.js'
import { partInChunk } from '../land/fromRings.js'
import { chunkBounds, chunksIn, type Land } from '../land/land.js'
import { layersOn, relabel } from '../land/layers.js'
import { inheritScars } from '../land/scars.js'
import { ROUNDING } from '../units.js'
import type { FillEdit } from './edit.js'

/** Past this many pictures in one chunk the oldest takes on the look of the next, so paint is bounded by the map. */
const MAX_PAINTS = 48

/** The chunks that change when `region` is filled. */
export function fillChunks(land: Land, region: Region, edit: FillEdit, material: number): Map<number, Chunk> {
  const name = edit.paint ?? `@${edit.material}`
  const paint = { name, frame: 'frame' in edit.figure && !/^[#@]/.test(name) ? edit.figure.frame : [] }
  const filled = new Map<number, Chunk>()
  for (const index of chunksIn(land, regionBounds(region))) {
    const chunk = land.chunks[index]
    const bounds = chunkBounds(land, index)
    const shape = partInChunk(region, bounds)
    const covered = coveredBy(shape, chunk.land, edit.over).filter((ring) => !isHairline(ring))
    if (covered.length === 0) continue
    const built = edit.over === 'land' ? chunk : build(chunk, shape, bounds)
    if (built.land.length === 0) continue
    const result = {
      ...built,
      materials: relabel(chunk.materials, covered, bounds, material === 0 ? null : material, (a, b) => a === b),
      paints: limitPaints(relabel(layersOn(chunk.paints, chunk.land), covered, bounds, paint, samePaint)),
      fresh: union(chunk.fresh, growSlanted(covered, ROUNDING)),
    }
    if (!looksTheSame(chunk, result, perimeter(covered))) filled.set(index, result)
  }
  return filled
}

function coveredBy(shape: Region, land: Region, over: FillEdit['over']): Region {
  return over === 'air' ? difference(shape, land) : over === 'land' ? intersection(shape, land) : shape
}

/** What rounding leaves between two edges that should coincide. */
function isHairline(ring: Ring): boolean {
  return 2 * Math.abs(ringArea(ring)) <= ROUNDING * perimeter([ring])
}

function build(chunk: Chunk, shape: Region, bounds: Bounds): Chunk {
  const land = snapToBorder(union(chunk.land, shape), bounds).filter((ring) => !isHairline(ring))
  return withLand(chunk, land, inheritScars(land, chunk.land, chunk.scars, 0))
}

function samePaint(a: Paint, b: Paint): boolean {
  return a.name === b.name && a.frame.join() === b.frame.join()
}

function limitPaints(paints: Layer<Paint>[]): Layer<Paint>[] {
  if (paints.length <= MAX_PAINTS) return paints
  const [oldest, next, ...rest] = paints
  return [{ label: next.label, region: union(oldest.region, next.region) }, ...rest]
}

/** Whether a fill only repeated what was there, to within the rounding along its edges. */
function looksTheSame(before: Chunk, after: Chunk, edgeLength: number): boolean {
  const alike = (a: Region, b: Region) => Math.abs(regionArea(a) - regionArea(b)) <= edgeLength / 2
  const layersAlike = <Label>(
    a: readonly Layer<Label>[],
    b: readonly Layer<Label>[],
    same: (x: Label, y: Label) => boolean,
  ) => a.length === b.length && a.every((x) => b.some((y) => same(x.label, y.label) && alike(x.region, y.region)))
  return (
    alike(before.land, after.land) &&
    alike(before.fresh, after.fresh) &&
    layersAlike(before.materials, after.materials, (a, b) => a === b) &&
    layersAlike(before.paints, after.paints, samePaint)
  )
}
