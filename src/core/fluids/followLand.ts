import { padBounds, type Bounds } from '../geometry/bounds.js'
import { difference } from '../geometry/clip.js'
import { regionBounds } from '../geometry/ring.js'
import { changedChunks, chunkBounds, chunkOf, type Land } from '../land/land.js'
import { UNITS } from '../units.js'
import type { Buried, Contents } from './Contents.js'
import type { ColumnArea } from './grid/ColumnGrid.js'
import type { Shaft } from './grid/Shaft.js'
import { overlap } from './grid/spans.js'
import { Refit } from './Refit.js'

/** Makes another land the wall of the fluid. What it covers goes aside, through the air that there was. */
export function followLand(contents: Contents, land: Land): void {
  const { air, grid, lakes } = contents
  if (land === air.land) return
  const areas = changedChunks(air.land, land).flatMap((key) => {
    const bounds = chunkBounds(land, key)
    reachOut(contents, padBounds(bounds, -1))
    const area = grid.areaAround(bounds)
    // Reading a chunk of an endless map may mean making it.
    if (air.reach && !lakes && !isKnown(contents, area)) return []
    const [was, is] = [chunkOf(air.land, key).land, chunkOf(land, key).land]
    const differing = was !== is &&
      lakes?.isNear(padBounds(bounds, UNITS)) && [...difference(was, is), ...difference(is, was)]
    for (const ring of differing || []) disturbLakes(contents, padBounds(regionBounds([ring]), grid.cellSize * UNITS))
    return was === is ? [] : area
  })
  refit(contents, land, areas)
}

/** On an endless map, lets fluid go on from bounds in clip units, where something is being done. */
export function reachOut(contents: Contents, bounds: Bounds): void {
  const { air, grid } = contents
  const added = air.reach?.markAll(bounds) ?? []
  const areas = added.map((square) => grid.areaAround(square)).filter((area) => isKnown(contents, area))
  if (areas.length > 0) refit(contents, air.land, areas)
}

/** Sets free the lakes at rest that reach into bounds in clip units. */
export function disturbLakes(contents: Contents, bounds: Bounds): void {
  const { air, grid, lakes } = contents
  if (!lakes?.isNear(bounds)) return
  const { from, to, low, high } = grid.areaAround(bounds)
  for (let column = Math.max(grid.first, from); column <= Math.min(grid.last, to); column++) {
    for (const layer of lakes.layers(column, low, high)) {
      reachOut(contents, grid.boundsOf({ ...layer, from: column, to: column }))
      for (const shaft of air.shafts(column, layer.low, layer.high))
        if (overlap(shaft.floor, shaft.ceiling, layer.low, layer.high) > 0) contents.disturb(shaft)
    }
  }
}

function isKnown({ air, buried }: Contents, { from, to }: ColumnArea): boolean {
  return buried.length > 0 || air.knowsAny(from - 1, to + 1)
}

/** Moves the fluid into the shafts of a land that differs in these areas, or has more within reach there. */
function refit(contents: Contents, land: Land, areas: readonly ColumnArea[]): void {
  const { air } = contents
  if (!areas.some((area) => isKnown(contents, area))) {
    air.land = land
    return
  }
  const columns = new Set<number>()
  for (const { from, to } of areas) for (let column = from; column <= to; column++) columns.add(column)

  const shafts = new Refit(contents, land, columns)
  shafts.stopDrops()
  const wet = [...columns].sort((a, b) => a - b).flatMap((column) => air.known(column).filter(({ used }) => used > 0))
  shafts.pushAside(wet.flatMap((shaft) => shafts.move(shaft)))
  for (const column of columns) for (const shaft of air.known(column)) contents.abandon(shaft)
  shafts.finish()
  contents.buried = contents.buried.filter((each) => !(columns.has(each.column) && unearth(contents, each)))
  if (contents.wet.size === 0) return
  for (const { from, to, low, high } of areas) {
    for (let column = from; column <= to; column++) contents.wakeAt(column, low, high)
  }
}

/** Puts fluid into the shaft that it overlaps most. Returns false if there is none. */
export function unearth(contents: Contents, { column, base, amounts }: Buried): boolean {
  const top = base + amounts.reduce((sum, amount) => sum + amount)
  const shared = ({ floor, ceiling }: Shaft) => overlap(floor, ceiling, base, top)
  const [shaft] = contents.air.shafts(column, base, top).toSorted((a, b) => shared(b) - shared(a))
  if (!shaft || shared(shaft) <= 0) return false
  const pool = contents.addPool(shaft, base)
  amounts.forEach((amount, kind) => contents.put(pool, kind, amount))
  contents.tidy(shaft)
  return true
}
