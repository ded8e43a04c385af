import type { Conduit } from './minCut.js'

/** Each conduit that is the only way from some nodes to `root`, with those nodes. It is Tarjan's method. */
export function bridgesOf(conduits: readonly Conduit[], root: number): { conduit: Conduit; beyond: number[] }[] {
  const ways = Array.from({ length: root + 1 }, (): Conduit[] => [])
  for (const conduit of conduits) for (const end of [conduit[0], conduit[1]]) ways[end].push(conduit)
  const visited: number[] = []
  const order = new Int32Array(root + 1).fill(-1)
  const bridges: { conduit: Conduit; beyond: number[] }[] = []
  /** Returns the earliest node that can be reached from here on, but not back along `came`. */
  function visit(node: number, came?: Conduit): number {
    let earliest = (order[node] = visited.push(node) - 1)
    for (const conduit of ways[node]) {
      const next = conduit[0] + conduit[1] - node
      if (conduit !== came) earliest = Math.min(earliest, order[next] < 0 ? visit(next, conduit) : order[next])
    }
    if (came && earliest === order[node]) bridges.push({ conduit: came, beyond: visited.slice(order[node]) })
    return earliest
  }
  visit(root)
  return bridges
}
