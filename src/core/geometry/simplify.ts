import { segmentDistance } from './point.js'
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
    let farthest = -1
    let worst = tolerance
    for (let i = from + 1; i < to; i++) {
      const distance = segmentDistance(
        twice[2 * i],
        twice[2 * i + 1],
        twice[2 * from],
        twice[2 * from + 1],
        twice[2 * to],
        twice[2 * to + 1],
      )
      if (distance > worst) {
        worst = distance
        farthest = i
      }
    }
    if (farthest < 0) continue
    keep[farthest % count] = 1
    spans.push(from, farthest, farthest, to)
  }
  const simple = cleanRing(ring.filter((_, i) => keep[i >> 1]))
  return ringArea(simple) / ringArea(ring) > 0.7 ? simple : ring
}
