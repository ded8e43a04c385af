import type { Bounds } from './bounds.js'
import { clamp } from './point.js'
import type { Region, Ring } from './ring.js'
import { sidesBeyond } from './window.js'

/**
 * Drops the vertices that make no difference inside `bounds`: those beyond one of its sides with both neighbours.
 * No vertex moves, so neighbouring chunks cut along exactly the same edges.
 */
export function dropFarVertices(region: Region, bounds: Bounds): Region {
  const result: Ring[] = []
  for (const ring of region) {
    const kept = [ring[0], ring[1]]
    let previous = sidesBeyond(bounds, ring[0], ring[1])
    let shared = previous
    for (let i = 2; i < ring.length; i += 2) {
      const j = (i + 2) % ring.length
      const here = sidesBeyond(bounds, ring[i], ring[i + 1])
      shared &= here
      if (previous & here & sidesBeyond(bounds, ring[j], ring[j + 1])) continue
      kept.push(ring[i], ring[i + 1])
      previous = here
    }
    if (shared === 0 && kept.length >= 6) result.push(kept)
  }
  return result
}

/** Cuts a ring off at `bounds` in floating point, which brings a huge shape within Clipper's exact range. */
export function cropRing(ring: Ring, { minX, minY, maxX, maxY }: Bounds): Ring {
  if (ring.every((value, i) => (i & 1 ? value >= minY && value <= maxY : value >= minX && value <= maxX))) return ring
  return cutOff(cutOff(cutOff(cutOff(ring, 0, minX, 1), 0, maxX, -1), 1, minY, 1), 1, maxY, -1)
}

function cutOff(ring: Ring, axis: 0 | 1, limit: number, keep: 1 | -1): Ring {
  const kept: number[] = []
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const from = (ring[j + axis] - limit) * keep
    const to = (ring[i + axis] - limit) * keep
    if (from < 0 !== to < 0) {
      const t = from / (from - to)
      kept.push(
        Math.round(ring[j] + (ring[i] - ring[j]) * t),
        Math.round(ring[j + 1] + (ring[i + 1] - ring[j + 1]) * t),
      )
    }
    if (to >= 0) kept.push(ring[i], ring[i + 1])
  }
  return kept
}

/**
 * Presses a ring that pokes out of `bounds` by a pixel or so onto its frame, in one pass. An edge is cut in the same
 * place whichever side of it `bounds` lies on. It may leave strips of no width along the frame.
 */
export function clampRing(ring: Ring, bounds: Bounds): Ring {
  const { minX, minY, maxX, maxY } = bounds
  const kept: number[] = []
  const add = (x: number, y: number) => kept.push(clamp(x, minX, maxX), clamp(y, minY, maxY))
  let from = sidesBeyond(bounds, ring[ring.length - 2], ring[ring.length - 1])
  for (let i = 0, h = ring.length - 2; i < ring.length; h = i, i += 2) {
    const crossed = from ^ (from = sidesBeyond(bounds, ring[i], ring[i + 1]))
    if (crossed !== 0) {
      const [x, y, dx, dy] = [ring[h], ring[h + 1], ring[i] - ring[h], ring[i + 1] - ring[h + 1]]
      const cuts = [(minX - x) / dx, (maxX - x) / dx, (minY - y) / dy, (maxY - y) / dy]
      for (const t of cuts.filter((_, side) => crossed & (1 << side)).sort((a, b) => a - b)) {
        add(Math.round(x + dx * t) | 0, Math.round(y + dy * t) | 0)
      }
    }
    add(ring[i], ring[i + 1])
  }
  return kept
}
