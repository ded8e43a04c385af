import { joinBounds, noBounds, scaleBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { regionBounds, ringPoints, type Region } from '../geometry/ring.js'
import { withNeighbours } from '../land/borders.js'
import { changedChunks, chunkBounds, withChunks, type Land } from '../land/land.js'
import { materialAreas } from '../land/layers.js'
import { outlinesOf } from '../land/outlines.js'
import { onlyPieces, withoutPieces } from '../land/pieces.js'
import { byMaterialName, materialIndex, type Rules } from '../rules.js'
import { AREA_UNITS, UNITS } from '../units.js'
import { carveChunks, weather, type Resists } from './carve.js'
import type { Change, Island, Step } from './change.js'
import type { CarveEdit, CheckedEdit, FillEdit } from './edit.js'
import { figureRegion } from './figureRegion.js'
import { fillChunks } from './fill.js'
import { findIslands } from './islands.js'
import { dropSpecks } from './specks.js'

interface Outcome {
  after: Land
  changed: number[]
  /** By material, in px². */
  areas: number[]
  islands: Land[]
}

/** Works out what an edit does. It changes nothing, so one that throws is harmless. */
export function applyEdit(before: Land, rules: Rules, edit: CheckedEdit, origin: Change['origin']): Step {
  const region = figureRegion(edit.figure, before)
  const { after, changed, areas, islands } =
    edit.kind === 'carve' ? carve(before, rules, edit, region) : fill(before, rules, edit, region)
  const described = islands.map(describeIsland)
  const touched = scaleBounds(sharedBounds(regionBounds(region), boundsOfChunks(before, changed)), 1 / UNITS)
  const change: Change = {
    kind: edit.kind,
    origin,
    area: areas.reduce((sum, area) => sum + area, 0),
    byMaterial: byMaterialName(rules, areas),
    bounds: after === before ? null : described.map(({ bounds }) => bounds).reduce(joinBounds, touched),
    edit,
    islands: described,
  }
  return { change, before, after, islands }
}

/** The step that replaces one land by another. */
export function jump(before: Land, after: Land, rules: Rules, kind: Change['kind'], origin: Change['origin']): Step {
  const changed = changedChunks(before, after)
  const bounds = changed.length === 0 ? null : scaleBounds(boundsOfChunks(after, changed), 1 / UNITS)
  const change = { kind, origin, area: 0, byMaterial: byMaterialName(rules), bounds, edit: null, islands: [] }
  return { change, before, after, islands: [] }
}

function carve(before: Land, rules: Rules, { power }: CarveEdit, region: Region): Outcome {
  const resists = (material: number) =>
    rules.materials[material].indestructible || rules.materials[material].hardness > power
  const chunks = carveChunks(before, region, resists)
  if (chunks.size === 0) return { after: before, changed: [], areas: [], islands: [] }

  const carved = withChunks(before, chunks)
  const swept = dropSpecks(carved, withNeighbours(carved, [...chunks.keys()]), resists)
  const cut = weather(swept, region)
  const changed = cut === carved ? [...chunks.keys()] : changedChunks(before, cut)
  const loose = rules.detach ? findIslands(before, cut, changed, rules) : []
  return {
    after: withoutPieces(cut, loose.flat()),
    changed,
    areas: removedAreas(before, swept, changed, rules, resists),
    islands: loose.map((pieces) => onlyPieces(cut, pieces)),
  }
}

function fill(before: Land, rules: Rules, edit: FillEdit, region: Region): Outcome {
  const material = materialIndex(rules, edit.material)
  const chunks = fillChunks(before, region, edit, material)
  const after = withChunks(before, chunks)
  const areas = rules.materials.map((_, index) => (index === material ? (after.area - before.area) / AREA_UNITS : 0))
  return { after, changed: [...chunks.keys()], areas, islands: [] }
}

/** Rounding moves a little area between materials. What resisted reports exactly 0, and the rest adds up exactly. */
function removedAreas(before: Land, after: Land, changed: number[], rules: Rules, resists: Resists): number[] {
  const total = (before.area - after.area) / AREA_UNITS
  if (changed.every((index) => before.chunks[index].materials.length === 0)) return [total]
  const areas = rules.materials.map(() => 0)
  for (const index of changed) {
    const left = materialAreas(after.chunks[index])
    for (const [material, area] of materialAreas(before.chunks[index])) {
      areas[material] += (area - (left.get(material) ?? 0)) / AREA_UNITS
    }
  }
  const main = areas.indexOf(Math.max(...areas.filter((_, material) => !resists(material))))
  const others = areas.map((area, material) => (material === main || resists(material) || area < 0.25 ? 0 : area))
  return others.with(Math.max(main, 0), total - others.reduce((sum, area) => sum + area))
}

function boundsOfChunks(land: Land, indices: number[]): Bounds {
  return indices.map((index) => chunkBounds(land, index)).reduce(joinBounds, noBounds())
}

export function describeIsland(land: Land): Island {
  const rings = outlinesOf(land)
  return {
    outlines: rings.map((ring) => ringPoints(ring, 1 / UNITS)),
    area: land.area / AREA_UNITS,
    bounds: scaleBounds(regionBounds(land.chunks.flatMap((chunk) => chunk.land)), 1 / UNITS),
  }
}
