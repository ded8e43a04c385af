import { joinBounds, noBounds, scaleBounds, sharedBounds, type Bounds } from '../geometry/bounds.js'
import { regionBounds, ringPoints, type Region } from '../geometry/ring.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { changedChunks, chunkBounds, chunkOf, filledChunks, holding, withChunks, type Land } from '../land/land.js'
import type { MaterialTest } from '../land/layers.js'
import { outlinesOf } from '../land/outlines.js'
import { onlyFragments, withoutFragments } from '../land/fragments.js'
import { byMaterialName, materialIndex, type Rules } from '../rules.js'
import type { State } from '../state/state.js'
import { AREA_UNITS, UNITS } from '../units.js'
import { spend } from '../work.js'
import { Blow } from './Blow.js'
import { carveChunks, uncoverScars } from './carve.js'
import type { Change, Island, Transition } from './change.js'
import type { CarveEdit, CheckedEdit, FillEdit } from './edit.js'
import { figureRegion } from './figureRegion.js'
import { fillChunks, healChunks } from './fill.js'
import { findIslands } from './islands/findIslands.js'
import { dropSpecks } from './specks.js'

/** What it takes to set an island apart and describe it. */
const ISLAND_WORK = 60

interface Outcome {
  after: Land
  changed: ChunkKey[]
  /** By material, in px². */
  areas: number[]
  islands: Land[]
  /** In square clip units. */
  left?: { damaged: number; resisted: number }
}

/** Works out what an edit does. It changes nothing, so one that throws is harmless. */
export function applyEdit(state: State, edit: CheckedEdit, origin: Change['origin']): Transition {
  return holding(state.land, () => workOut(state, edit, origin))
}

function workOut(state: State, edit: CheckedEdit, origin: Change['origin']): Transition {
  const { land: before, rules } = state
  const region = figureRegion(edit.figure, before)
  const { after, changed, areas, islands, left } =
    edit.kind === 'carve' ? carve(state, edit, region) : fill(before, rules, edit, region)
  const described = islands.map(describeIsland)
  const touched = scaleBounds(sharedBounds(regionBounds(region), boundsOfChunks(before, changed)), 1 / UNITS)
  const change: Change = {
    kind: edit.kind,
    origin,
    area: areas.reduce((sum, area) => sum + area, 0),
    byMaterial: byMaterialName(rules, areas),
    damaged: (left?.damaged ?? 0) / AREA_UNITS,
    resisted: (left?.resisted ?? 0) / AREA_UNITS,
    bounds: after === before ? null : described.map(({ bounds }) => bounds).reduce(joinBounds, touched),
    edit,
    islands: described,
  }
  return { change, before, after, islands }
}

/** The transition that replaces one land by another. */
export function jump(
  before: Land,
  after: Land,
  rules: Rules,
  kind: Change['kind'],
  origin: Change['origin'],
): Transition {
  const changed = changedChunks(before, after)
  const bounds = changed.length === 0 ? null : scaleBounds(boundsOfChunks(after, changed), 1 / UNITS)
  return { change: { ...noChange(rules, kind, origin), bounds }, before, after, islands: [] }
}

export function noChange(rules: Rules, kind: Change['kind'], origin: Change['origin']): Change {
  const areas = { area: 0, byMaterial: byMaterialName(rules), damaged: 0, resisted: 0 }
  return { kind, origin, ...areas, bounds: null, edit: null, islands: [] }
}

function carve(state: State, edit: CarveEdit, region: Region): Outcome {
  const { land: before, rules } = state
  const blow = new Blow(rules, edit)
  const chunks = carveChunks(before, region, blow)
  const carved = withChunks(before, chunks)
  if ([...chunks].every(([key, chunk]) => chunk.land === chunkOf(before, key).land))
    return { after: carved, changed: [...chunks.keys()], areas: [], islands: [], left: blow }

  const { spares: resists, removed: areas } = blow
  const swept = dropSpecks(carved, regionBounds(region), resists, areas)
  const cut = uncoverScars(swept, region)
  const changed = cut === carved ? [...chunks.keys()] : changedChunks(before, cut)
  const reshaped = changed.filter((key) => chunkOf(cut, key).land !== chunkOf(before, key).land)
  const loose = rules.detach ? findIslands(state, cut, reshaped, edit.version) : []
  spend(ISLAND_WORK * loose.length)
  return {
    after: withoutFragments(cut, loose.flat()),
    changed,
    areas: balanced(areas, before.area - swept.area, resists),
    islands: loose.map((fragments) => onlyFragments(cut, fragments)),
    left: blow,
  }
}

function fill(before: Land, rules: Rules, edit: FillEdit, region: Region): Outcome {
  const material = materialIndex(rules, edit.material)
  const chunks = edit.heals ? healChunks(before, region) : fillChunks(before, rules, region, edit)
  const after = withChunks(before, chunks)
  const areas = rules.materials.map((_, index) => (index === material ? (after.area - before.area) / AREA_UNITS : 0))
  return { after, changed: [...chunks.keys()], areas, islands: [] }
}

/** Rounding moves a little area between materials. What resisted reports exactly 0, and the rest adds up exactly. */
export function balanced(areas: number[], total: number, resists: MaterialTest = () => false): number[] {
  const main = areas.reduce(
    (top, area, material) => (!resists(material) && (top < 0 || area > areas[top]) ? material : top),
    -1,
  )
  const others = areas.map((area, material) =>
    material === main || resists(material) || area < AREA_UNITS / 4 ? 0 : area,
  )
  return others
    .with(Math.max(main, 0), total - others.reduce((sum, area) => sum + area))
    .map((area) => area / AREA_UNITS)
}

function boundsOfChunks(land: Land, keys: ChunkKey[]): Bounds {
  return keys.map((key) => chunkBounds(land, key)).reduce(joinBounds, noBounds())
}

export function describeIsland(land: Land): Island {
  const rings = outlinesOf(land)
  return {
    outlines: rings.map((ring) => ringPoints(ring, 1 / UNITS)),
    area: land.area / AREA_UNITS,
    bounds: landBounds(land),
  }
}

/** In map pixels. */
export function landBounds(land: Land): Bounds {
  return scaleBounds(regionBounds(filledChunks(land).flatMap((chunk) => chunk.land)), 1 / UNITS)
}
