import { include, noBounds, type Bounds } from './bounds.js'
import { length, side, type Point } from './point.js'

/**
 * A closed outline as x, y, x, y…, in clip units unless a name says otherwise. An outer ring has positive area and a
 * hole negative, so the edge (dx, dy) always has air on its (dy, −dx) side.
 */
export type Ring = readonly number[]

/** An area as rings that do not cross. */
export type Region = readonly Ring[]

export type EdgeVisitor = (ax: number, ay: number, bx: number, by: number, edge: number, ring: number) => void

/** Visits every edge. Edge `n` of a ring starts at its vertex `n`. */
export function forEachEdge(region: Region, visit: EdgeVisitor): void {
  for (let r = 0; r < region.length; r++) {
    const ring = region[r]
    for (let i = 0; i < ring.length; i += 2) {
      const j = i + 2 === ring.length ? 0 : i + 2
      visit(ring[i], ring[i + 1], ring[j], ring[j + 1], i >> 1, r)
    }
  }
}

/** Signed, and exact for integers because it is summed around the ring's own first vertex. */
export function ringArea(ring: Ring): number {
  let twice = 0
  for (let i = 2; i + 2 < ring.length; i += 2) {
    twice += side(ring[0], ring[1], ring[i], ring[i + 1], ring[i + 2], ring[i + 3])
  }
  return twice / 2
}

export function regionArea(region: Region): number {
  let area = 0
  for (const ring of region) area += ringArea(ring)
  return area
}

export function perimeter(region: Region): number {
  let total = 0
  forEachEdge(region, (ax, ay, bx, by) => (total += length(bx - ax, by - ay)))
  return total
}

export function vertexCount(region: Region): number {
  return region.reduce((count, ring) => count + ring.length / 2, 0)
}

export function regionBounds(region: Region): Bounds {
  const bounds = noBounds()
  for (const ring of region) for (let i = 0; i < ring.length; i += 2) include(bounds, ring[i], ring[i + 1])
  return bounds
}

/** Left and top edges are inside and the others outside, so a point on a seam is in exactly one chunk's land. */
export function contains(region: Region, x: number, y: number): boolean {
  let winding = 0
  for (const ring of region) {
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      const ay = ring[j + 1]
      const by = ring[i + 1]
      if (ay <= y === by <= y) continue
      const turn = side(ring[j], ay, ring[i], by, x, y)
      if (by > ay ? turn > 0 : turn < 0) winding += by > ay ? 1 : -1
    }
  }
  return winding > 0
}

export function rectangleRing({ minX, minY, maxX, maxY }: Bounds): Ring {
  return [minX, minY, maxX, minY, maxX, maxY, minX, maxY]
}

export function ringPoints(ring: Ring, scale = 1): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, i) => ({ x: ring[2 * i] * scale, y: ring[2 * i + 1] * scale }))
}

/** Drops repeated vertices, spikes and vertices in the middle of a straight run. Fewer than three left gives `[]`. */
export function cleanRing(ring: Ring): Ring {
  const kept = ring.slice()
  let end = 0
  for (let i = 0; i < ring.length; i += 2) {
    const x = ring[i]
    const y = ring[i + 1]
    while (end >= 4 && side(kept[end - 4], kept[end - 3], kept[end - 2], kept[end - 1], x, y) === 0) end -= 2
    if (end > 0 && x === kept[end - 2] && y === kept[end - 1]) continue
    kept[end++] = x
    kept[end++] = y
  }
  for (let start = 0; end - start >= 6;) {
    if (isStraight(kept, end - 4, end - 2, start)) end -= 2
    else if (isStraight(kept, end - 2, start, start + 2)) start += 2
    else return end - start === kept.length ? kept : kept.slice(start, end)
  }
  return []
}

function isStraight(ring: Ring, a: number, b: number, c: number): boolean {
  return side(ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]) === 0
}

export function cleanRegion(region: Region): Ring[] {
  return region.map(cleanRing).filter((ring) => ring.length > 0)
}
