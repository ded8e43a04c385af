import earcut, { refine } from 'earcut'
import { side } from './point.js'
import { polygonsOf, type Polygon } from './polygons.js'
import { regionArea, ringArea, type Region } from './ring.js'

export interface Triangles {
  /** x, y, x, y… */
  vertices: number[]
  indices: number[]
}

export function triangulate(region: Region, { refined = false } = {}): Triangles {
  // Most regions have no hole and touch nowhere. Trying that and checking the area is quicker than finding out.
  if (region.every((ring) => ringArea(ring) > 0)) {
    const triangles = triangulateAll(
      region.map((ring) => [ring]),
      refined,
    )
    if (areaOf(triangles) === regionArea(region)) return triangles
  }
  return triangulateAll(polygonsOf(region), refined)
}

function triangulateAll(polygons: readonly Polygon[], refined: boolean): Triangles {
  const vertices: number[] = []
  const indices: number[] = []
  for (const polygon of polygons) {
    const first = vertices.length / 2
    const flat: number[] = []
    const starts = polygon.map((ring) => {
      const start = flat.length / 2
      for (const value of ring) flat.push(value)
      return start
    })
    const corners = earcut(flat, starts.slice(1))
    if (refined) refine(corners, flat)
    for (const value of flat) vertices.push(value)
    for (const corner of corners) indices.push(first + corner)
  }
  return { vertices, indices }
}

/** `side` for three corners of `vertices`: twice their triangle's signed area. */
export function turnOf(vertices: readonly number[], a: number, b: number, c: number): number {
  return side(
    vertices[2 * a],
    vertices[2 * a + 1],
    vertices[2 * b],
    vertices[2 * b + 1],
    vertices[2 * c],
    vertices[2 * c + 1],
  )
}

function areaOf({ vertices, indices }: Triangles): number {
  let twice = 0
  for (let i = 0; i < indices.length; i += 3) {
    twice += Math.abs(turnOf(vertices, indices[i], indices[i + 1], indices[i + 2]))
  }
  return twice / 2
}
