// The pools of a network as one kind of liquid sees them.
import { clamp } from '../../geometry/point.js'
import type { Contents } from '../Contents.js'
import { GRAVITY, PIXEL } from '../grid/ColumnGrid.js'
import type { Pool } from '../grid/Shaft.js'
import type { Kind } from '../options.js'
import type { Network } from './network.js'

/** A tick is taken in so many parts, which lets waves in deep water run faster than a column a tick. */
export const PARTS = 2

/** Liquid no deeper than this does not spread. It only runs downhill. */
const FILM = PIXEL

/** The most that a difference in height may add to a flow in one part. From about twice this, waves grow. */
const STIFFEST = 0.4

/** The share of a difference in height that passes in one part with no momentum. It flattens ripples. */
const SEEPAGE = 0.14

/**
 * Speeds in columns for one part. A front gains a column a tick, so faster liquid would pile up behind it. Deep liquid is
 * held to less than thin, which gives a front its nose. Only through a gap under the surface does it go faster.
 */
const FASTEST = { thin: 0.5, deep: 0.25, halfway: 100 * PIXEL, submerged: 0.75 }

/** One kind's layer in a pool. */
export class LiquidLayer {
  readonly bottom: number
  /** The weight of the lighter layers, as a height of this one. */
  readonly load: number = 0
  /** By side: the heights of its pipes together, and their flows. */
  readonly openings = [0, 0]
  readonly flows = [0, 0]
  pipes = 0
  /** Set for a layer in a full shaft, which is not free to rise. */
  junction?: { head: number }

  constructor(
    readonly pool: Pool,
    readonly index: number,
    readonly kind: number,
    kinds: readonly Kind[],
  ) {
    this.bottom = pool.bottom(kind)
    for (let other = kind + 1; other < kinds.length; other++) {
      this.load += (pool.amounts[other] * kinds[other].density) / kinds[kind].density
    }
  }

  get amount(): number {
    return this.pool.amounts[this.kind]
  }

  get top(): number {
    return this.bottom + this.amount
  }

  /** The height that it would rise to in an open tube. */
  get head(): number {
    return this.junction ? this.junction.head : this.top + this.load
  }
}

/** The way for one kind through a link. Flows are to the right, for one part of a tick. */
export interface Pipe {
  readonly left: LiquidLayer
  readonly right: LiquidLayer
  /** The heights between which the liquid can pass, and the lowest head that counts beyond a drop. */
  readonly sill: number
  readonly opening: number
  readonly depth: number
  /** How far above the sill the liquid stood when the tick began. */
  readonly height: number
  flow: number
  /** What a difference in head adds to `flow`, and what it lets through besides. */
  push: number
  seepage: number
}

/** The share of water's speed that a kind has. */
export function mobilityOf({ viscosity }: Kind): number {
  return 1 - 0.92 * viscosity
}

export function pipesOf(
  { grid, kinds }: Contents,
  { links }: Network,
  layers: readonly LiquidLayer[],
  kind: number,
): Pipe[] {
  const pipes: Pipe[] = []
  for (const link of links) {
    const left = layers[link.left]
    const right = layers[link.right]
    const sill = Math.max(link.low, left.bottom, right.bottom)
    const upper = left.top > right.top ? left : right
    const opening = Math.min(link.high, upper.top) - sill
    if (opening <= 0 || (upper.top - sill < FILM && !runsDown(upper, upper === left ? right : left, sill))) continue
    pipes.push({
      left,
      right,
      sill,
      opening,
      height: upper.top - sill,
      depth: sill - grid.cell,
      flow: 0,
      push: 0,
      seepage: 0,
    })
    left.openings[1] += opening
    right.openings[0] += opening
    left.pipes++
    right.pipes++
  }

  const mobility = mobilityOf(kinds[kind])
  const kept = 0.992 - 0.15 * kinds[kind].viscosity
  for (const pipe of pipes) {
    const { left, right, opening } = pipe
    const crowding = 2 / Math.max(2, left.pipes, right.pipes)
    const push = (GRAVITY * Math.max(opening, grid.cell)) / (grid.cell * grid.cell * PARTS * PARTS)
    pipe.push = Math.min(push, STIFFEST) * crowding * mobility
    pipe.seepage = SEEPAGE * crowding * mobility
    // Between ticks, pools keep the momentum. Leaning to the pool upstream carries it along.
    const fromLeft = (left.pool.flows[kind] * opening) / left.openings[1]
    const fromRight = (right.pool.flows[kind] * opening) / right.openings[0]
    const lean = clamp((fromLeft + fromRight) / opening, -1, 1) / 2
    pipe.flow = (((0.5 + lean) * fromLeft + (0.5 - lean) * fromRight) * kept) / PARTS
  }
  return pipes
}

function runsDown(upper: LiquidLayer, lower: LiquidLayer, sill: number): boolean {
  return upper.bottom >= sill - FILM / 16 && upper.bottom - lower.bottom > FILM / 16
}

/** The most that can leave a layer through a pipe in one part. */
export function supplyOf(from: LiquidLayer, { sill, opening, height }: Pipe): number {
  const above = Math.min(from.amount, from.top - sill)
  if (above <= 0) return 0
  const { thin, deep, halfway, submerged } = FASTEST
  const speed = thin + ((deep - thin) * above) / (above + halfway)
  return Math.floor(Math.min(submerged * opening + FILM / 4, speed * Math.min(above, height) + FILM / 8, above))
}

/** By how much the head on the left is the higher. */
export function differenceIn({ left, right, depth }: Pipe): number {
  return Math.max(left.head, depth) - Math.max(right.head, depth)
}
