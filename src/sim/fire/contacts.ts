// Fire passes between land, debris and fluids where their surfaces meet. All points are on the map, in clip units.
import { AROUND_X, AROUND_Y, LEAP } from '../../core/fire/Blaze.js'
import { quench } from '../../core/fire/cells.js'
import type { FirePatch } from '../../core/fire/FirePatch.js'
import { burns, CELL, cellsOf, NO_LAND } from '../../core/fire/fuel.js'
import type { Contents, FluidFlame } from '../../core/fluids/Contents.js'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { FireSense } from '../../core/fluids/reactions/FireSense.js'
import { transformBounds, transformPoint } from '../../core/geometry/affine.js'
import { boundsHold, boundsTouch, padBounds, scaleBounds } from '../../core/geometry/bounds.js'
import { inward, length, type Point } from '../../core/geometry/point.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { filledKeys, keysTouching } from '../../core/land/land.js'
import { WALL_MATERIAL, WALL_STRIDE, wallsOf } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'
import { cellOf, type Hearths, type PlacedHearth } from './Hearths.js'

/** The share of `burnTime` for which land must burn before it lights what it is not joined to. */
const KINDLING = 0.15

/** The ticks between two looks at what the surface in a chunk touches. Fluid that has moved stays awake for longer. */
const EVERY = 6

/** What the burning surface of a patch has met. */
interface Meetings {
  /** Where it was put out. */
  steam: Point[]
  /** Where fluid should catch. */
  flames: FluidFlame[]
}

/** One tick. `isHot` says whether the fluids can light anything. Returns where they have put fire out. */
export function touch(hearths: Hearths, fluids: FluidModel | undefined, tick: number, isHot: boolean): Point[] {
  const contents = fluids?.contents
  const sense =
    contents && (contents.lakes || contents.wet.size + contents.drops.length > 0) ? new FireSense(contents) : undefined
  const isDue = (key: ChunkKey) => (tick + key) % EVERY === 0
  const met: Meetings = { steam: [], flames: [] }
  const placed = hearths.placed()
  for (const hearth of placed) {
    const patches = [...hearth.blaze.hot].filter(({ key }) => isDue(key)).sort((a, b) => a.key - b.key)
    for (const patch of patches) reachOut(hearth, patch, placed, sense, met)
  }
  if (sense && isHot && isDue(0)) {
    const heat = heatOf(contents!)
    met.flames.push(...heat.flames)
    for (const hearth of placed)
      for (const key of hearth.piece ? filledKeys(hearth.blaze.land) : heat.keys) catchFrom(sense, hearth, key)
  }
  fluids?.light(met.flames, true)
  return met.steam
}

/** Lets what burns in a patch light the `others` beside and above it, and be put out by fluid. */
function reachOut(
  hearth: PlacedHearth,
  patch: FirePatch,
  others: readonly PlacedHearth[],
  fluids: FireSense | undefined,
  met: Meetings,
): void {
  const { blaze, toMap } = hearth
  const around = padBounds(transformBounds(toMap, scaleBounds(cellsOf(patch.key), CELL)), (LEAP + 1) * CELL)
  const near = others.filter((other) => other !== hearth && boundsTouch(other.bounds, around))
  if (near.length === 0 && !fluids) return
  const wet: [number, number][] = []
  patch.forEachCaught(blaze.terms.now, (x, y) => {
    let way = 0
    while (way < 4 && blaze.fuelAt(x + AROUND_X[way], y + AROUND_Y[way]) !== NO_LAND) way++
    const age = way < 4 ? blaze.ageAt(x, y) : -1
    if (age < 0) return
    const beside = transformPoint(
      toMap,
      (x + 0.5 + 1.25 * AROUND_X[way]) * CELL,
      (y + 0.5 + 1.25 * AROUND_Y[way]) * CELL,
    )
    if (fluids?.isWet(beside)) {
      if (wet.push([x, y]) % 4 === 1) met.steam.push(beside)
      return
    }
    if (age < KINDLING * blaze.terms.burnTime) return
    if (fluids) met.flames.push(...fluids.fuelNear(beside))
    for (const other of near) {
      for (let up = 0; up < LEAP; up++) {
        const at = { x: beside.x, y: beside.y - up * CELL }
        const cell = cellOf(other.fromMap, at.x, at.y)
        if (blaze.fuelAt(...cellOf(hearth.fromMap, at.x, at.y)) !== NO_LAND && up > 0) break
        if (!boundsHold(other.bounds, at) || other.blaze.fuelAt(...cell) === NO_LAND) continue
        other.blaze.light(...cell)
        break
      }
    }
  })
  if (wet.length > 0) quench(blaze, wet)
}

/** Lights the walls of a chunk that hot fluid or its flames touch. */
function catchFrom(fluids: FireSense, { blaze, toMap }: PlacedHearth, key: ChunkKey): void {
  const walls = wallsOf(blaze.land, key)
  for (let w = 0; w < walls.length; w += WALL_STRIDE) {
    if (!burns(blaze.rules.materials[walls[w + WALL_MATERIAL]])) continue
    const [ax, ay, dx, dy] = [walls[w], walls[w + 1], walls[w + 2] - walls[w], walls[w + 3] - walls[w + 1]]
    const count = Math.ceil(length(dx, dy) / (2 * CELL))
    for (let i = 0.5; i < count; i++) {
      const at = (depth: number) => inward(ax + (dx * i) / count, ay + (dy * i) / count, dx, dy, depth * UNITS)
      const [outside, inside] = [at(-2.5), at(0.25)]
      const beside = transformPoint(toMap, outside.x, outside.y)
      if (fluids.isHot(beside) && !fluids.isWet(beside))
        blaze.light(Math.floor(inside.x / CELL), Math.floor(inside.y / CELL))
    }
  }
}

/** The chunks near flames and near moving fluid that ignites, and where that touches fluid that burns. */
function heatOf({ awake, flames, kinds, grid, air }: Contents): { keys: ChunkKey[]; flames: FluidFlame[] } {
  const [keys, lit] = [new Set<ChunkKey>(), [] as FluidFlame[]]
  const add = (column: number, low: number, high: number) => {
    const layer = grid.boundsOf({ from: column, to: column, low, high })
    for (const key of keysTouching(air.land, padBounds(layer, (grid.cellSize + 20) * UNITS))) keys.add(key)
  }
  for (const { column, height } of flames) add(column, height, height)
  const hot = kinds.flatMap(({ fire }, kind) => (fire === 'ignites' ? kind : []))
  for (const pool of hot.length > 0 ? awake : []) {
    if (hot.every((kind) => pool.amounts[kind] === 0)) continue
    add(pool.shaft.column, pool.base, pool.surface)
    const isBare = kinds.every(({ fire }, kind) => fire !== 'douses' || pool.amounts[kind] === 0)
    if (isBare && kinds.some(({ fire }, kind) => fire === 'burns' && pool.amounts[kind] > 0))
      lit.push({ column: pool.shaft.column, height: pool.surface })
  }
  return {
    keys: [...keys].sort((a, b) => a - b),
    flames: lit.sort((a, b) => a.column - b.column || a.height - b.height),
  }
}
