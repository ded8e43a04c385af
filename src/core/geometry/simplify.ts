import { segmentDistance } from './point.js'
import { cleanRing, ringArea, type Ring } from './ring.js'

/**
 * Douglas–Peucker on a closed ring. Vertices that are `pinned` stay.
 * A ring that would lose most of its area, such as a thin rope, is returned as it is.
 */
export function simplifyRing(ring: Ring, tolerance: number, pinned?: (x: number, y: number) => boolean): Ring {
  const count = ring.length / 2
  if (count <= 4) return ring
  const x = (vertex: number) => ring[2 * (vertex % count)]
  const y = (vertex: number) => ring[2 * (vertex % count) + 1]
  const keep = new Uint8Array(count)
  const pins: number[] = []
  for (let i = 0; i < count; i++) if (pinned?.(x(i), y(i))) pins.push(i)
  if (pins.length === 0) pins.push(0)

  const spans = pins.flatMap((pin, i) => [pin, pins[i + 1] ?? pins[0] + count])
  for (const pin of pins) keep[pin] = 1
  while (spans.length > 0) {
    const to = spans.pop()!
    const from = spans.pop()!
    let farthest = -1
    let worst = tolerance
    for (let i = from + 1; i < to; i++) {
      const distance = segmentDistance(x(i), y(i), x(from), y(from), x(to), y(to))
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
