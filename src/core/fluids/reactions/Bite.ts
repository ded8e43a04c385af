import { transformPoint, transformVector, type Affine } from '../../geometry/affine.js'
import { positive } from '../../geometry/clip.js'
import { length, type Point } from '../../geometry/point.js'
import type { Region, Ring } from '../../geometry/ring.js'
import { simplifyRing } from '../../geometry/simplify.js'
import { WALL_MATERIAL, WALL_STRIDE, type Walls } from '../../land/walls.js'
import type { Rules } from '../../rules.js'
import { TICKS_A_SECOND } from '../../ticks.js'
import { AREA_UNITS, CHUNK_UNITS, INVISIBLE, UNITS } from '../../units.js'
import type { Contents } from '../Contents.js'
import { PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import { overlap } from '../grid/spans.js'
import type { Solvent } from './Chemistry.js'
import type { Take } from './spend.js'

/** A short stretch of wall that a pool touches, in the land's clip units. */
interface WetWall {
  from: Point
  to: Point
  /** Into the land, of length 1. */
  normal: Point
  depth: number
  pool: Pool
}

/** What a solvent eats of some walls in one turn: their wet stretches, each as deep as its speed and its pool allow. */
export class Bite {
  /** For a carve that takes just what the solvent eats. */
  readonly options: { only: string[]; power: number; damage: number }
  readonly region: Region
  readonly #stretches: WetWall[] = []
  /** By pool, in square clip units. */
  readonly #claims = new Map<Pool, number>()

  /** `toMap` is where the walls' land is. */
  constructor(
    private readonly contents: Contents,
    private readonly solvent: Solvent,
    { materials }: Rules,
    walls: Walls,
    private readonly toMap: Affine,
  ) {
    const { dissolves } = contents.kinds[solvent.kind]
    const speeds = materials.map(({ name, indestructible }) =>
      Object.hasOwn(dissolves, name) && !indestructible ? dissolves[name] : 0,
    )
    const eaten = materials.filter((_, material) => speeds[material] > 0)
    const power = Math.max(1, ...eaten.map(({ hardness }) => hardness))
    this.options = { only: eaten.map(({ name }) => name), power, damage: Infinity }
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      const depth = (speeds[walls[w + WALL_MATERIAL]] * solvent.every * UNITS) / TICKS_A_SECOND
      if (depth > 0) this.#addWall(walls.slice(w, w + 4), depth)
    }
    const held = (pool: Pool) => contents.grid.areaOf(pool.amounts[solvent.kind]) * AREA_UNITS
    for (const stretch of this.#stretches)
      stretch.depth *= Math.min(1, held(stretch.pool) / this.#claims.get(stretch.pool)!)
    const bands = chainsOf(this.#stretches.filter(({ depth }) => depth >= INVISIBLE)).map(bandOf)
    this.region = bands.length > 0 ? positive(bands) : []
  }

  /** What each pool pays for so many px² of land. The amounts add up to that, as far as the pools have enough. */
  takesFor(area: number): Take[] {
    const { kind } = this.solvent
    let left = this.contents.grid.amountOf(area)
    let claimed = [...this.#claims.values()].reduce((a, b) => a + b, 0)
    const poorestFirst = [...this.#claims].sort((a, b) => a[0].amounts[kind] / a[1] - b[0].amounts[kind] / b[1])
    return poorestFirst.flatMap(([pool, claim]) => {
      const amount = Math.min(pool.amounts[kind], left, Math.round((left * claim) / claimed))
      left -= amount
      claimed -= claim
      return amount > 0 ? { column: pool.shaft.column, base: pool.base, amount } : []
    })
  }

  #addWall([ax, ay, bx, by]: Walls, depth: number): void {
    const size = length(bx - ax, by - ay)
    const normal = { x: (ay - by) / size, y: (bx - ax) / size }
    const count = Math.ceil(size / (this.contents.grid.cellSize * UNITS))
    const at = (i: number) =>
      i === count ? { x: bx, y: by } : { x: ax + ((bx - ax) * i) / count, y: ay + ((by - ay) * i) / count }
    for (let i = 0; i < count; i++) {
      const pool = this.#poolBefore(at(i + 0.5), normal)
      if (!pool) continue
      this.#stretches.push({ from: at(i), to: at(i + 1), normal, depth, pool })
      this.#claims.set(pool, (this.#claims.get(pool) ?? 0) + (depth * size) / count)
    }
  }

  /** The pool whose solvent touches a wall. It is looked for on the side of the air, so none reaches through thin land. */
  #poolBefore(point: Point, normal: Point): Pool | undefined {
    const { air, grid } = this.contents
    const { kind } = this.solvent
    const { x, y } = transformPoint(this.toMap, point.x, point.y)
    const out = transformVector(this.toMap, -normal.x, -normal.y)
    const reach = grid.cellSize * UNITS
    const column = grid.columnBefore(x + reach * (0.5 + 0.55 * out.x))
    const [near, far] = [grid.heightOf(y), grid.heightOf(y + reach * out.y)]
    const slack = Math.abs(out.x) * grid.cell * 0.6 + PIXEL / 16
    for (const { pools } of air.known(column)) {
      for (const pool of pools) {
        const touching = overlap(pool.bottom(kind), pool.top(kind), Math.min(near, far) - slack, Math.max(near, far))
        // Other fluid may lie between it and the ground.
        if (
          pool.amounts[kind] > 0 &&
          touching > 0 &&
          (out.y >= 0 || pool.bottom(kind) <= Math.max(near, pool.base) + PIXEL)
        )
          return pool
      }
    }
  }
}

/** Groups the stretches that follow on each other. */
function chainsOf(stretches: readonly WetWall[]): WetWall[][] {
  const chains: WetWall[][] = []
  for (const stretch of stretches) {
    const end = chains.at(-1)?.at(-1)!.to
    if (end?.x === stretch.from.x && end.y === stretch.from.y) chains.at(-1)!.push(stretch)
    else chains.push([stretch])
  }
  return chains
}

/** From a little into the air down to each stretch's depth. It passes its ends by as much, and so meets the next. */
function bandOf(chain: readonly WetWall[]): Ring {
  const [outer, inner]: number[][][] = [[], []]
  const add = (at: Point, x: number, y: number, depth: number) => {
    outer.push([at.x - x * UNITS, at.y - y * UNITS])
    inner.push([at.x + x * depth, at.y + y * depth])
  }
  const addEnd = (at: Point, { normal: { x, y }, depth }: WetWall, way: number) => {
    // The next chunk has its turn at another tick, and what both ate would become a trench.
    const beyond = at.x % CHUNK_UNITS === 0 || at.y % CHUNK_UNITS === 0 ? 0 : (way * depth) / 2
    add({ x: at.x + y * beyond, y: at.y - x * beyond }, x, y, depth)
  }
  addEnd(chain[0].from, chain[0], -1)
  chain.slice(1).forEach(({ from, normal, depth }, i) => {
    const [x, y] = [normal.x + chain[i].normal.x, normal.y + chain[i].normal.y]
    const size = Math.max(0.5, length(x, y))
    add(from, x / size, y / size, (depth + chain[i].depth) / 2)
  })
  addEnd(chain.at(-1)!.to, chain.at(-1)!, 1)
  const deepest = Math.max(...chain.map(({ depth }) => depth))
  return simplifyRing(
    [...outer, ...inner.reverse()].flat().map((value) => Math.round(value) + 0),
    Math.min(deepest, UNITS) / 5,
  )
}
