import { mergeAbutting } from '../../core/geometry/abutting.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { difference, positive, unionOfAll } from '../../core/geometry/clip.js'
import { checkCrossingsWith } from '../../core/geometry/crossings.js'
import { growSlanted } from '../../core/geometry/grow.js'
import { forEachEdge, type Region } from '../../core/geometry/ring.js'
import { pristineChunk, type Chunk } from '../../core/land/chunk.js'
import { fitToChunk, snapToBorder } from '../../core/land/fit.js'
import { ROUNDING } from '../../core/units.js'
import type { LandSheet } from './LandPile.js'

/** One chunk from the sheets in it, given from the bottom up. All land adds up, and the top one gives the material. */
export function flattenSheets(sheets: readonly LandSheet[], bounds: Bounds): Chunk {
  const { land, labels } = stack(sheets)
  const layers = Array.from(labels, ([label, region]) => ({ label, region: snapToBorder(widened(region), bounds) }))
  return pristineChunk(
    fitToChunk(sheets.length > 1 ? withoutInnerWalls(land) : land, bounds),
    layers.filter(({ region }) => region.length > 0).sort((a, b) => a.label - b.label),
  )
}

/** The land, and where each material but soil is. It works by halves, so a heap does not cost the square of its size. */
function stack(sheets: readonly LandSheet[]): { land: Region; labels: Map<number, Region> } {
  if (sheets.length <= 1) {
    const [sheet = []] = sheets
    const merged = (parts: LandSheet) => mergeAbutting(parts.flatMap(({ region }) => region))
    const labels = [...new Set(sheet.map(({ material }) => material))].filter((label) => label > 0)
    const regionOf = (label: number) => merged(sheet.filter(({ material }) => material === label))
    return { land: merged(sheet), labels: new Map(labels.map((label) => [label, regionOf(label)])) }
  }
  const half = sheets.length >> 1
  const [under, { land, labels }] = [stack(sheets.slice(0, half)), stack(sheets.slice(half))]
  checkCrossingsWith(under.land, land)
  for (const [label, region] of under.labels) labels.set(label, join(difference(region, land), labels.get(label) ?? []))
  return { land: join(under.land, land), labels }
}

function join(...regions: Region[]): Region {
  return unionOfAll(regions.filter((region) => region.length > 0))
}

/** Clipper may leave outlines that run along each other. The empty ring has a lone one looked at too. */
function withoutInnerWalls(land: Region): Region {
  return mergeAbutting([...land, []])
}

/** Rounding would leave a hairline of soil along a material's slanted edges. */
function widened(region: Region): Region {
  let isSlanted = false
  forEachEdge(region, (ax, ay, bx, by) => (isSlanted ||= ax !== bx && ay !== by))
  return isSlanted ? positive(growSlanted(region, 2 * ROUNDING)) : region
}
