import { PIXEL } from '../grid/ColumnGrid.js'
import { FULL } from '../grid/Shaft.js'
import { Groups } from './Groups.js'
import { supplyOf, type LiquidLayer, type Pipe } from './pipes.js'

/** The most that one layer gives up in a part of a tick, before the next is asked. */
const SHARE = 4 * PIXEL

/**
 * Layers in full shafts that touch each other, such as those of a flooded tunnel. They have one head between them, which
 * is such that as much leaves as enters. That is what makes water rise in the far arm of a U.
 */
export class Junction {
  head = 0
  /** Its pipes to free layers. */
  readonly mouths: Pipe[] = []

  /** `layers` come highest first. */
  constructor(readonly layers: readonly LiquidLayer[]) {
    for (const layer of layers) layer.junction = this
  }

  /** Finds the head for the next part of a tick. */
  solve(): void {
    let lowest = -Infinity
    for (const layer of this.layers) lowest = Math.max(lowest, standingHead(layer))
    let [inflow, give] = [0, 0]
    for (const { left, right, flow, push, seepage, depth } of this.mouths) {
      const free = left.junction ? right : left
      inflow += (left.junction ? -flow : flow) + (push + seepage) * Math.max(free.head, depth)
      give += push + seepage
    }
    const wanted = Math.max(this.#room(), -SHARE * this.mouths.length)
    // Nothing is held up by suction: air gets everywhere.
    this.head = give > 0 ? Math.max(lowest, (inflow - wanted) / give) : lowest
  }

  /** Moves what each mouth's `flow` asks for, as far as it can, and leaves there what it did move. */
  move(): void {
    const outward = (pipe: Pipe) => (pipe.left.junction ? 1 : -1)
    const freeEnd = (pipe: Pipe) => (pipe.left.junction ? pipe.right : pipe.left)
    const outlets = this.mouths.filter((pipe) => pipe.flow * outward(pipe) > 0)
    const inlets = this.mouths.filter((pipe) => !outlets.includes(pipe))
    const held = this.layers.reduce((sum, layer) => sum + layer.amount, 0)
    const supply = inlets.reduce((sum, pipe) => sum + Math.min(Math.abs(pipe.flow), supplyOf(freeEnd(pipe), pipe)), 0)
    const spare = this.layers.reduce((sum, layer) => sum + this.#spareIn(layer), 0)
    let debt = 0
    const pass = (pipe: Pipe, out: number) => {
      const { pool, kind } = freeEnd(pipe)
      pool.add(kind, out)
      pipe.flow = out * outward(pipe)
      debt += out
    }
    for (const pipe of outlets) {
      const most = Math.min(0.75 * pipe.opening, freeEnd(pipe).pool.shaft.room, Math.min(held, supply + spare) - debt)
      pass(pipe, Math.max(0, Math.floor(Math.min(Math.abs(pipe.flow), most))))
    }
    const room = Math.max(0, this.#room())
    for (const pipe of inlets) {
      pass(pipe, -Math.floor(Math.min(Math.abs(pipe.flow), supplyOf(freeEnd(pipe), pipe), debt + room)))
    }
    this.#settle(debt)
  }

  /** Takes what has left from its layers, or gives them what has come. */
  #settle(debt: number): void {
    let left = debt
    const take = (layer: LiquidLayer, most: number) => {
      const amount = left > 0 ? Math.min(left, most, layer.amount) : Math.max(left, most)
      layer.pool.add(layer.kind, -amount)
      left -= amount
    }
    for (const layer of this.layers) if (left > 0) take(layer, Math.max(0, -layer.pool.shaft.room))
    for (const layer of this.layers) if (left > 0) take(layer, SHARE)
    for (const layer of this.layers) if (left > 0) take(layer, Infinity)
    for (const layer of this.layers.toReversed()) if (left < 0) take(layer, -Math.max(0, layer.pool.shaft.room))
  }

  /** What a layer can give: what is squeezed into it, and what its head no longer holds up. */
  #spareIn(layer: LiquidLayer): number {
    const isHighest = standingHead(layer) >= this.head - FULL
    return Math.max(0, -layer.pool.shaft.room) + (isHighest ? Math.min(layer.amount, SHARE) : 0)
  }

  #room(): number {
    return this.layers.reduce((sum, { pool }) => sum + pool.shaft.room, 0)
  }
}

/** Its head without any pressure. */
function standingHead({ top, load, pool }: LiquidLayer): number {
  return top + load + Math.min(0, pool.shaft.room)
}

export function junctionsOf(layers: readonly LiquidLayer[], pipes: readonly Pipe[]): Junction[] {
  const isFull = (layer: LiquidLayer) => layer.amount > 0 && layer.pool.shaft.room < FULL
  if (!layers.some(isFull)) return []
  const groups = new Groups(layers.length)
  for (const { left, right } of pipes) if (isFull(left) && isFull(right)) groups.join(left.index, right.index)
  const junctions = groups
    .of(layers, isFull)
    .map((group) => new Junction(group.sort((a, b) => standingHead(b) - standingHead(a))))
  for (const pipe of pipes) {
    const [left, right] = [pipe.left.junction, pipe.right.junction] as (Junction | undefined)[]
    if (left !== right) (left ?? right)!.mouths.push(pipe)
  }
  return junctions
}
