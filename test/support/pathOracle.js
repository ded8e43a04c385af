// Pixels and brute force, which share nothing with findPath but the land's outlines.
import FlatQueue from 'flatqueue'

/** For each whole pixel, its distance from the land up to `limit`, which is negative in it. */
export function clearances(terrain, limit) {
  const [width, height] = [terrain.width + 1, terrain.height + 1]
  const values = new Float32Array(width * height).fill(limit)
  for (const [a, b] of edgesOf(terrain)) {
    for (
      let y = Math.max(0, Math.ceil(Math.min(a.y, b.y) - limit));
      y < Math.min(height, Math.max(a.y, b.y) + limit);
      y++
    ) {
      for (
        let x = Math.max(0, Math.ceil(Math.min(a.x, b.x) - limit));
        x < Math.min(width, Math.max(a.x, b.x) + limit);
        x++
      ) {
        values[y * width + x] = Math.min(values[y * width + x], toSegment({ x, y }, a, b))
      }
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, solid = false; x < width; x++) {
      if (x === 0 || Math.abs(values[y * width + x - 1]) < 1.01 || x === width - 1)
        solid = terrain.isSolid([Math.min(x, width - 1.01), Math.min(y, height - 1.01)])
      if (solid) values[y * width + x] *= -1
    }
  }
  return { width, height, values }
}

const MOVES = [
  [1, 0],
  [1, 1],
  [2, 1],
  [1, 2],
].flatMap(([x, y]) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
])

/** The length of the shortest way from a pixel to each other, in 16 directions, which is at most 3% over the truth. */
export function distancesFrom({ width, height, values }, from, radius) {
  const distances = new Float32Array(width * height).fill(Infinity)
  const open = new FlatQueue()
  open.push(from.y * width + from.x, (distances[from.y * width + from.x] = 0))
  while (open.length > 0) {
    const [cost, at] = [open.peekValue(), open.pop()]
    if (cost > distances[at]) continue
    for (const [dx, dy] of MOVES) {
      const [x, next] = [(at % width) + dx, at + dy * width + dx]
      if (x < 0 || x >= width || !(values[next] >= radius)) continue
      const total = Math.fround(cost + Math.sqrt(dx * dx + dy * dy))
      if (total < distances[next]) open.push(next, (distances[next] = total))
    }
  }
  return ({ x, y }) => distances[y * width + x]
}

export const edgesOf = (terrain) =>
  terrain.outlines().flatMap((ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]))

export const legsOf = (from, path) => path.map((to, i) => [path[i - 1] ?? from, to])

export const lengthOf = (from, path) =>
  legsOf(from, path).reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0)

/** The least distance between a leg and any edge. */
export function gapOf([a, b], edges) {
  const turn = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)
  return edges.reduce((least, [c, d]) => {
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return 0
    return Math.min(least, toSegment(a, c, d), toSegment(b, c, d), toSegment(c, a, b))
  }, Infinity)
}

function toSegment(p, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const t = Math.max(0, Math.min(1, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1)))
  return Math.sqrt((a.x + t * dx - p.x) ** 2 + (a.y + t * dy - p.y) ** 2)
}
