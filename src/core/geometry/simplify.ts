import { clamp } from './point.js'
import { cleanRing, ringArea, type Ring } from './ring.js'

/**
 * Douglas–Peucker on a closed ring. Vertices that are `pinned` stay.
 * A ring that would lose most of its area, such as a thin rope, is returned as it is.
 */
export function simplifyRing(ring: Ring, tolerance: number, pinned?: (x: number, y: number) => boolean): Ring {
  const count = ring.length / 2
  if (count <= 4) return ring
  // Twice round, so that a span can pass the first vertex.
  const twice = ring.concat(ring)
  const keep = new Uint8Array(count)
  const pins: number[] = []
  for (let i = 0; i < count; i++) if (pinned?.(ring[2 * i], ring[2 * i + 1])) pins.push(i)
  if (pins.length === 0) pins.push(0)

  const spans = pins.flatMap((pin, i) => [pin, pins[i + 1] ?? pins[0] + count])
  for (const pin of pins) keep[pin] = 1
  while (spans.length > 0) {
    const to = spans.pop()!
    const from = spans.pop()!
    const farthest = farthestBetween(twice, from, to, tolerance)
    if (farthest < 0) continue
    keep[farthest % count] = 1
    spans.push(from, farthest, farthest, to)
  }
  const kept: number[] = []
  for (let i = 0; i < count; i++) if (keep[i]) kept.push(ring[2 * i], ring[2 * i + 1])
  const simple = cleanRing(kept)
  return ringArea(simple) / ringArea(ring) > 0.7 ? simple : ring
}

/** The vertex that is farthest from the segment between two others, or −1 if all are within `tolerance`. */
function farthestBetween(ring: Ring, from: number, to: number, tolerance: number): number {
  const startX = ring[2 * from]
  const startY = ring[2 * from + 1]
  const dx = ring[2 * to] - startX
  const dy = ring[2 * to + 1] - startY
  const scale = 1 / (dx * dx + dy * dy || 1)
  let farthest = -1
  let worst = tolerance * tolerance
  for (let i = from + 1; i < to; i++) {
    const x = ring[2 * i] - startX
    const y = ring[2 * i + 1] - startY
    const t = clamp((x * dx + y * dy) * scale, 0, 1)
    const squared = (x - dx * t) * (x - dx * t) + (y - dy * t) * (y - dy * t)
    if (squared <= worst) continue
    worst = squared
    farthest = i
  }
  return farthest
}
