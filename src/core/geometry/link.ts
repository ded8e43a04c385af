import { TerrainError } from '../errors.js'
import { length } from './point.js'
import type { Ring } from './ring.js'

/** One number for a vertex, which no other has within 2¹⁷ px. */
export function vertexKey(x: number, y: number): number {
  return (x % 2 ** 25) * 2 ** 26 + (y % 2 ** 25)
}

/**
 * Chains edges (ax, ay, bx, by…) into rings. Where several meet it turns hardest towards the land, so land that touches
 * only at a point ends up in separate rings.
 */
export function linkEdges(edges: readonly number[]): Ring[] {
  const leaving = new Map<number, number[]>()
  for (let e = 0; e < edges.length; e += 4) {
    const key = vertexKey(edges[e], edges[e + 1])
    if (!leaving.get(key)?.push(e)) leaving.set(key, [e])
  }
  const used = new Uint8Array(edges.length / 4)
  const rings: Ring[] = []
  for (let first = 0; first < edges.length; first += 4) {
    const ring: number[] = []
    let edge: number | undefined = first
    while (edge !== undefined && !used[edge / 4]) {
      used[edge / 4] = 1
      ring.push(edges[edge], edges[edge + 1])
      const from: number = edge
      const choices: number[] | undefined = leaving.get(vertexKey(edges[from + 2], edges[from + 3]))
      edge = undefined
      for (const choice of choices ?? []) {
        if (choice !== first && used[choice / 4]) continue
        if (edge === undefined || turn(edges, from, choice) > turn(edges, from, edge)) edge = choice
      }
    }
    if (edge === undefined) throw new TerrainError('clip-failed', 'An outline of the land does not close.')
    if (ring.length >= 6) rings.push(ring)
  }
  return rings
}

/** Rises with the turn towards the land, from −2 (back along the same line) through 0 (straight on) to almost 2. */
function turn(edges: readonly number[], from: number, to: number): number {
  const ux = edges[from + 2] - edges[from]
  const uy = edges[from + 3] - edges[from + 1]
  const vx = edges[to + 2] - edges[to]
  const vy = edges[to + 3] - edges[to + 1]
  const bend = 1 - (ux * vx + uy * vy) / (length(ux, uy) * length(vx, vy))
  return ux * vy - uy * vx > 0 ? bend : -bend
}
