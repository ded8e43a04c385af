/** Two nodes, and how much may flow between them either way. */
export type Conduit = readonly [a: number, b: number, capacity: number]

/** Less than this share of the largest capacity is rounding. */
const NOISE = 1e-9

/**
 * Each node has a supply, which must flow to the node after the last. Returns, for each node, whether some supply that cannot get
 * there reaches it. Those nodes have the greatest excess of supply over the pipes that lead out of them. It is Dinic's method.
 */
export function minCut(supplies: readonly number[], pipes: readonly Conduit[], meter: { work: number }): boolean[] {
  const sink = supplies.length
  const left = [...supplies]
  const room = pipes.flatMap(([, , capacity]) => [capacity, capacity])
  const heads = pipes.flatMap(([a, b]) => [b, a])
  const ways = Array.from({ length: sink + 1 }, (): number[] => [])
  heads.forEach((_, way) => ways[heads[way ^ 1]].push(way))
  const least = NOISE * Math.max(...room)
  for (;;) {
    const levels = new Array<number>(sink + 1).fill(-1)
    const reached = left.flatMap((supply, node) => (supply > least ? node : []))
    for (const node of reached) levels[node] = 0
    for (const node of reached) {
      for (const way of node === sink ? [] : ways[node]) {
        if (room[way] <= least || levels[heads[way]] >= 0) continue
        levels[heads[way]] = levels[node] + 1
        reached.push(heads[way])
      }
    }
    meter.work -= 4 * heads.length
    if (levels[sink] < 0) return supplies.map((_, node) => levels[node] >= 0)

    const tried = new Array<number>(sink).fill(0)
    const push = (node: number, most: number): number => {
      if (node === sink) return most
      let sent = 0
      for (; tried[node] < ways[node].length; tried[node]++) {
        const way = ways[node][tried[node]]
        if (room[way] <= least || levels[heads[way]] !== levels[node] + 1) continue
        const flow = push(heads[way], Math.min(most - sent, room[way]))
        room[way] -= flow
        room[way ^ 1] += flow
        if ((sent += flow) >= most - least) break
      }
      return sent
    }
    for (const node of reached) if (levels[node] === 0) left[node] -= push(node, left[node])
  }
}
