import earcut, { refine } from 'earcut'
import { Draft } from './Draft.js'
import { measure, measuredArea } from './measure.js'
import { side } from './point.js'
import { polygonsOf, type Polygon } from './polygons.js'
import type { Region } from './ring.js'

export interface Triangles {
  /** x, y, x, y… */
  vertices: readonly number[]
  indices: number[]
}

export function triangulate(region: Region, { refined = false } = {}): Triangles {
  // Most regions have no hole and touch nowhere. Trying that and checking the area is quicker than finding out.
  if (region.every((ring) => measure(ring).area > 0)) {
    const triangles = triangulateAll(
      region.map((ring) => [ring]),
      refined,
    )
    if (areaOf(triangles) === measuredArea(region)) return triangles
  }
  return triangulateAll(polygonsOf(region), refined)
}

const drafts = { vertices: /* @__PURE__ */ new Draft(), indices: /* @__PURE__ */ new Draft() }

function triangulateAll(polygons: readonly Polygon[], refined: boolean): Triangles {
  if (polygons.length === 1) return triangulateOne(polygons[0], refined)
  const { vertices, indices } = drafts
  vertices.begin()
  indices.begin()
  for (const polygon of polygons) {
    const first = vertices.length / 2
    const triangles = triangulateOne(polygon, refined)
    for (const value of triangles.vertices) vertices.add(value)
    for (const corner of triangles.indices) indices.add(first + corner)
  }
  return { vertices: vertices.finish(), indices: indices.finish() }
}

function triangulateOne(polygon: Polygon, refined: boolean): Triangles {
  const vertices = polygon.length === 1 ? polygon[0] : polygon[0].concat(...polygon.slice(1))
  let start = 0
  const holes = polygon.slice(0, -1).map((ring) => (start += ring.length / 2))
  const indices = earcut(vertices, holes)
  if (refined) refine(indices, vertices)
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
