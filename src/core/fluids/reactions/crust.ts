// Where two kinds become land, that grows as a sheet between them, from the shore if there is one.
import type { Transition } from '../../edit/change.js'
import { padBounds, scaleBounds } from '../../geometry/bounds.js'
import { difference, positive } from '../../geometry/clip.js'
import { grow } from '../../geometry/grow.js'
import { clamp } from '../../geometry/point.js'
import { polygonsOf } from '../../geometry/polygons.js'
import { contains, regionArea, regionBounds, type Region, type Ring } from '../../geometry/ring.js'
import { simplifyRing } from '../../geometry/simplify.js'
import { chosenLand } from '../../land/chosenLand.js'
import { outlinesOf } from '../../land/outlines.js'
import type { Rules } from '../../rules.js'
import { AREA_UNITS, ROUNDING, UNITS } from '../../units.js'
import type { Contents } from '../Contents.js'
import { followLand } from '../followLand.js'
import { LEFT, RIGHT, type Side } from '../grid/Air.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import { byPlace, type Pool } from '../grid/Shaft.js'
import type { OwnEdits } from '../OwnEdits.js'
import { CRUST_EVERY, meet, type Recipe } from './Chemistry.js'
import { consume } from './react.js'

/** Crust grows in strips of so many columns, which take turns. */
const STRIP = 32

/** Its thickness. What would be thinner is gathered in fewer columns. */
const THICKNESS = { least: 3 * PIXEL, most: 5 * PIXEL }

/** Away from land it waits until it can cover so many columns, or until no more comes. */
const NARROWEST = 4

/** Less than this is owed to the next crust. */
const LEAST = PIXEL / 2

/** After a tick. Returns the transitions that the land must now make, and which the fluid has already followed. */
export function growCrusts(contents: Contents, edits: OwnEdits): Transition[] {
  const isDue = ({ shaft }: Pool) => (contents.ticks + Math.floor(shaft.column / STRIP)) % CRUST_EVERY === 0
  return contents.chemistry.recipes.flatMap((recipe) => {
    const { material, lower } = recipe
    if (material === undefined) return []
    const pools = [...contents.awake].filter((pool) => isDue(pool) && !pool.isHanging && meet(pool, recipe))
    const sheets = runsOf(contents, pools.sort(byPlace), recipe).flatMap((run) =>
      sheetOf(contents, run, recipe, edits.rules),
    )
    const fields = { kind: 'fill', over: 'air', material } as const
    const transition =
      sheets.length > 0 && edits.attempt(contents, contents.kinds[lower].name, fields, positive(sheets))
    if (transition) {
      contents.owed[lower] -= contents.grid.amountOf(transition.change.area)
      followLand(contents, transition.after)
    }
    for (const { shaft } of pools) if (contents.wet.has(shaft)) contents.tidy(shaft)
    return transition && transition.change.bounds ? transition : []
  })
}

/** Groups pools whose contacts join up from left to right. */
function runsOf({ air, grid }: Contents, pools: readonly Pool[], { lower }: Recipe): Pool[][] {
  const runs: Pool[][] = []
  for (const pool of pools) {
    const joins = (last: Pool) =>
      last.shaft.column === pool.shaft.column - 1 &&
      Math.abs(last.top(lower) - pool.top(lower)) <= 2 * grid.cell &&
      air.gaps(last.shaft, RIGHT).some(({ to, high }) => to === pool.shaft && high > pool.top(lower))
    if (!runs.findLast((run) => joins(run.at(-1)!))?.push(pool)) runs.push([pool])
  }
  return runs
}

/** Takes the fluid of a run into `owed`, and returns the shape that pays that off. */
function sheetOf(contents: Contents, run: readonly Pool[], recipe: Recipe, rules: Rules): Region {
  const { lower, upper } = recipe
  const { owed, air, grid } = contents
  const isAshore = (pool: Pool, side: Side) =>
    !air
      .gaps(pool.shaft, side)
      .some(({ low, high }) => low < pool.top(lower) - PIXEL && high > pool.top(lower) + 2 * PIXEL)
  const [left, right] = [isAshore(run[0], LEFT), isAshore(run.at(-1)!, RIGHT)]
  const offered = run.map(({ amounts }) => 2 * Math.min(THICKNESS.most / 2, amounts[lower], amounts[upper]))
  const isScant = offered.reduce((a, b) => a + b) < NARROWEST * THICKNESS.least
  if (isScant && !left && !right && run.some(({ calm }) => calm < CRUST_EVERY / 2)) return []

  const taken = run.reduce((sum, pool) => sum + 2 * consume(contents, pool, recipe, THICKNESS.most / 2), 0)
  const wanted = taken + clamp(owed[lower], -taken / 2, LEAST)
  owed[lower] += taken
  if (wanted < LEAST) return []
  const count = clamp(Math.floor(wanted / THICKNESS.least), 1, run.length)
  const richest = clamp(offered.indexOf(Math.max(...offered)) - (count >> 1), 0, run.length - count)
  const first = left ? 0 : right ? run.length - count : richest
  const chosen = run.slice(first, first + count)
  const reach = [left, right && first + count === run.length].map((isWall) => (isWall ? 1 : 0.5))

  const sheet = (thickness: number) => outlineOf(contents, chosen, lower, reach, thickness)
  const around = padBounds(regionBounds([sheet(4 * THICKNESS.most)]), UNITS)
  const land = outlinesOf(
    chosenLand({ rules, start: air.land, land: air.land }, { bounds: scaleBounds(around, 1 / UNITS) }),
  )
  // What it covers beyond a thin wall is left out.
  const isReached = (polygon: Region) =>
    chosen.some((pool) => contains(polygon, grid.centerOf(pool.shaft.column), grid.yOf(pool.top(lower) + PIXEL / 16)))
  const area = grid.areaOf(wanted)
  let region: Region = []
  for (let tries = 0, thickness = wanted / count; tries < 4; tries++) {
    region = polygonsOf(difference([sheet(thickness)], land))
      .filter(isReached)
      .flat()
    const made = regionArea(region) / AREA_UNITS
    if (made === 0 || Math.abs(area - made) < area / 500) break
    thickness = Math.min((thickness * area) / made, 4 * THICKNESS.most)
  }
  return grow(region, 2 * ROUNDING)
}

/** A sheet that lies on one kind, or on the ground where none of that is left. It passes its ends by `reach`, in columns. */
function outlineOf(
  { grid }: Contents,
  pools: readonly Pool[],
  kind: number,
  reach: readonly number[],
  thickness: number,
): Ring {
  const stops = pools.map((pool) => ({
    column: pool.shaft.column,
    height: pool.top(kind),
    isBare: pool.top(kind) === pool.base,
  }))
  stops.unshift({ ...stops[0], column: stops[0].column - reach[0] })
  stops.push({ ...stops.at(-1)!, column: stops.at(-1)!.column + reach[1] })
  const at = (column: number, height: number) => [Math.floor(grid.centerOf(column)), Math.round(grid.yOf(height))]
  const top = stops.flatMap(({ column, height }) => at(column, height + thickness))
  const bottom = stops.toReversed().flatMap(({ column, height, isBare }) => at(column, height - (isBare ? PIXEL : 0)))
  return simplifyRing([...top, ...bottom], UNITS / 16)
}
