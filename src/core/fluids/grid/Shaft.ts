import type { LakeLayer } from '../lakes/LakeLayer.js'
import { PIXEL } from './ColumnGrid.js'

/** A shaft with less room counts as full, or the ripples in a tunnel would keep breaking its pressure. */
export const FULL = PIXEL

/** A stretch of air on a column's centre line, and the fluid in it. */
export class Shaft {
  /** The lowest first. All but one on the floor hang in the air, and leak. */
  pools: Pool[] = []
  /** What its pools hold together. It is more than fits where fluid is squeezed and has no way out. */
  used = 0
  /** To the left and to the right, once they are asked for. */
  gaps: [Gap[]?, Gap[]?] = []
  /** What it has of lakes that nothing has disturbed, once that is asked for. It then has no pools. */
  lakes?: readonly LakeLayer[]

  constructor(
    readonly column: number,
    readonly floor: number,
    readonly ceiling: number,
  ) {}

  get room(): number {
    return this.ceiling - this.floor - this.used
  }
}

/** Heights at which no land lies between a shaft and one in the next column. */
export interface Gap {
  readonly low: number
  readonly high: number
  readonly to: Shaft
}

/** Fluid that stands in a shaft, as one layer for each kind. */
export class Pool {
  readonly amounts: number[]
  /** For each kind, the amount that passes to the right in a tick. */
  readonly flows: number[]
  total = 0
  /** How far above its ceiling the surface would be. */
  pressure = 0
  /** The ticks for which nothing has moved in it, and for which no grains have. */
  calm = 0
  rest = 0
  /** How much has come and gone in this tick. */
  stirred = 0

  constructor(
    readonly shaft: Shaft,
    public base: number,
    kinds: number,
  ) {
    this.amounts = new Array<number>(kinds).fill(0)
    this.flows = this.amounts.slice()
  }

  get surface(): number {
    return this.base + this.total
  }

  get isHanging(): boolean {
    return this.base > this.shaft.floor
  }

  bottom(kind: number): number {
    let height = this.base
    for (let denser = 0; denser < kind; denser++) height += this.amounts[denser]
    return height
  }

  top(kind: number): number {
    return this.bottom(kind) + this.amounts[kind]
  }

  /** A negative amount takes. */
  add(kind: number, amount: number): void {
    this.amounts[kind] += amount
    this.total += amount
    this.shaft.used += amount
    this.stirred += Math.abs(amount)
  }
}

/** From left to right, and upward. Whatever depends on an order uses this one, so that a restored state replays. */
export function byPlace(a: Pool, b: Pool): number {
  return a.shaft.column - b.shaft.column || a.shaft.floor - b.shaft.floor || a.base - b.base
}
