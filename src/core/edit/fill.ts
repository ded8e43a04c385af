import type { Bounds } from '../geometry/bounds.js'
import { difference, intersection, union } from '../geometry/clip.js'
import { checkCrossingsWith } from '../geometry/crossings.js'
import { growSlanted } from '../geometry/grow.js'
import { isThinnerThan, measuredArea } from '../geometry/measure.js'
import { divide, partNear, rework } from '../geometry/rework.js'
import { perimeter, regionBounds, type Region, type Ring } from '../geometry/ring.js'
import { withLand, type Chunk, type Layer, type Scars } from '../land/chunk.js'
import { fitToChunk } from '../land/fit.js'
import { partInChunk } from '../land/fromRings.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, type Land } from '../land/land.js'
import { partOf, relabel, withRegion, type MaterialTest } from '../land/layers.js'
import { limitPaints, paintOf, samePaint } from '../land/paints.js'
import { inheritScars } from '../land/scars.js'
import { materialIndex, materialTest, type Rules } from '../rules.js'
import { ROUNDING } from '../units.js'
import { mended } from '../wear/wear.js'
import { spend } from '../work.js'
import type { FillEdit, OVER } from './edit.js'
import { checkIntricacy } from './intricacy.js'

/** The chunks that change when `region` is filled. */
export function fillChunks(land: Land, rules: Rules, region: Region, edit: FillEdit): Map<ChunkKey, Chunk> {
  const material = materialIndex(rules, edit.material)
  const over = typeof edit.over === 'string' ? edit.over : materialTest(rules, 'over', edit.over)
  const paint = paintOf(edit.paint ?? `@${edit.material}`, 'frame' in edit.figure ? edit.figure.frame : [])
  const scarsOn = scarsOf(edit)
  const filled = new Map<ChunkKey, Chunk>()
  for (const key of keysTouching(land, regionBounds(region))) {
    const chunk = chunkOf(land, key)
    const bounds = chunkBounds(land, key)
    const shape = partInChunk(region, bounds)
    const covered = coveredBy(shape, chunk, over).filter((ring) => !isHairline(ring))
    if (covered.length === 0) continue
    const built = over === 'air' || over === 'all' ? build(chunk, shape, scarsOn(shape), bounds) : chunk
    if (built.land.length === 0) continue
    const paints = limitPaints(relabel(chunk.paints, covered, bounds, paint, samePaint), built.land, bounds)
    const result = edit.paintOnly
      ? { ...chunk, paints }
      : {
          ...mended(built, bounds, regionBounds(covered), covered, 'inside'),
          materials: relabel(chunk.materials, covered, bounds, material === 0 ? null : material, (a, b) => a === b),
          paints,
          // Land that brings its own scars must show their outline.
          fresh: edit.scars ? chunk.fresh : withRegion(chunk.fresh, growSlanted(covered, ROUNDING), bounds),
        }
    if (!looksTheSame(chunk, result, perimeter(covered))) filled.set(key, checkIntricacy(chunk, result))
  }
  return filled
}

/** The chunks that have damage within `region`, without that. */
export function healChunks(land: Land, region: Region): Map<ChunkKey, Chunk> {
  const [healed, reach] = [new Map<ChunkKey, Chunk>(), regionBounds(region)]
  for (const key of keysTouching(land, reach)) {
    const chunk = chunkOf(land, key)
    spend(64 * chunk.wear.length)
    const whole = mended(chunk, chunkBounds(land, key), reach, region, 'inside')
    if (whole !== chunk) healed.set(key, whole)
  }
  return healed
}

/** Returns what gives a part of the edit's figure its scars, and nothing where that has none. */
function scarsOf({ figure, scars }: FillEdit): (part: Region) => Scars[] {
  if (!scars || !('rings' in figure)) return () => []
  const scarred = new Set(scars)
  let edge = 0
  const marks = figure.rings.map((ring) =>
    Uint8Array.from({ length: ring.length / 2 }, () => Number(scarred.has(edge++))),
  )
  return (part) => inheritScars(part, figure.rings, marks, 0)
}

function coveredBy(shape: Region, { land, materials }: Chunk, over: (typeof OVER)[number] | MaterialTest): Region {
  if (over === 'all' || shape.length === 0) return shape
  const near = partNear(land, regionBounds(shape))
  checkCrossingsWith(near, shape)
  if (over === 'air') return difference(shape, near)
  return over === 'land' ? intersection(shape, near) : partOf(intersection(shape, near), materials, over)
}

/** What rounding leaves between two edges that should coincide. */
function isHairline(ring: Ring): boolean {
  return isThinnerThan(ROUNDING, [ring])
}

function build(chunk: Chunk, shape: Region, scars: readonly Scars[], bounds: Bounds): Chunk {
  const { kept, made } = rework(chunk.land, chunk.scars, regionBounds(shape), (part) => {
    checkCrossingsWith(part.rings, shape)
    const rings = fitToChunk(union(part.rings, shape), bounds)
    return {
      rings,
      marks: scars.length
        ? inheritScars(rings, part.rings.concat(shape), [...part.marks!, ...scars], 0)
        : inheritScars(rings, part.rings, part.marks, 0),
    }
  })!
  const sound = divide(made.rings, made.marks, isHairline).kept
  return withLand(chunk, kept.rings.concat(sound.rings), kept.marks.concat(sound.marks))
}

/** Whether a fill only repeated what was there, to within the rounding along its edges. */
function looksTheSame(before: Chunk, after: Chunk, edgeLength: number): boolean {
  const alike = (a: Region, b: Region) => Math.abs(measuredArea(a) - measuredArea(b)) <= edgeLength / 2
  const layersAlike = <Label>(
    a: readonly Layer<Label>[],
    b: readonly Layer<Label>[],
    same: (x: Label, y: Label) => boolean,
  ) => a.length === b.length && a.every((x) => b.some((y) => same(x.label, y.label) && alike(x.region, y.region)))
  return (
    before.wear === after.wear &&
    alike(before.fresh, after.fresh) &&
    alike(before.land, after.land) &&
    layersAlike(before.materials, after.materials, (a, b) => a === b) &&
    layersAlike(before.paints, after.paints, samePaint)
  )
}
