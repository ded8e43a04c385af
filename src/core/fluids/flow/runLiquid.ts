import type { Contents } from '../Contents.js'
import { junctionsOf } from './Junction.js'
import { levelOut } from './levelOut.js'
import type { Network } from './network.js'
import { differenceIn, LiquidLayer, mobilityOf, PARTS, pipesOf, supplyOf, type Pipe } from './pipes.js'

/** One tick of shallow water: a difference in head speeds up the flow between two pools, which makes waves. */
export function runLiquid(contents: Contents, network: Network, kind: number): void {
  const layers = network.pools.map((pool, index) => new LiquidLayer(pool, index, kind, contents.kinds))
  const pipes = pipesOf(contents, network, layers, kind)
  const junctions = junctionsOf(layers, pipes)
  const outer = pipes.filter(({ left, right }) => !left.junction || !right.junction)
  const free = outer.filter(({ left, right }) => !left.junction && !right.junction)
  const seeped = outer.map(() => 0)

  for (let part = 0; part < PARTS; part++) {
    for (const junction of junctions) junction.solve()
    outer.forEach((pipe, i) => {
      const difference = differenceIn(pipe)
      pipe.flow += (pipe.push + pipe.seepage) * difference
      seeped[i] = pipe.seepage * difference
    })
    for (const pipe of free) move(pipe, kind)
    for (const junction of junctions) junction.move()
    // What only seeped is no momentum.
    outer.forEach((pipe, i) => (pipe.flow = towardZero(pipe.flow, seeped[i])))
  }

  for (const { left, right, flow } of outer) {
    left.flows[1] += flow
    right.flows[0] += flow
  }
  for (const { pool, flows, junction, top, load } of layers) {
    // Inside a junction no flow is known, so a mouth keeps all of its own.
    const sides = junction && flows[0] * flows[1] === 0 ? 1 : 2
    pool.flows[kind] = Math.trunc(((flows[0] + flows[1]) * PARTS) / sides) + 0
    if (junction) pool.pressure = Math.max(0, Math.round(junction.head - top - load))
  }
  levelOut(layers, pipes, contents.grid.cell, mobilityOf(contents.kinds[kind]))
}

function move(pipe: Pipe, kind: number): void {
  const from = pipe.flow > 0 ? pipe.left : pipe.right
  const to = pipe.flow > 0 ? pipe.right : pipe.left
  const amount = Math.max(0, Math.min(Math.floor(Math.abs(pipe.flow)), supplyOf(from, pipe), to.pool.shaft.room))
  from.pool.add(kind, -amount)
  to.pool.add(kind, amount)
  pipe.flow = Math.sign(pipe.flow) * amount
}

/** `value` less `taken`, but not past 0. */
function towardZero(value: number, taken: number): number {
  return value * (value - taken) > 0 ? value - taken : 0
}
