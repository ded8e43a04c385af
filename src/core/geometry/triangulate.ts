import earcut, { refine } from 'earcut'
import { polygonsOf } from './polygons.js'
import type { Region } from './ring.js'

export interface Triangles {
  /** x, y, x, y… */
  vertices: number[]
  indices: number[]
}

export function triangulate(region: Region, { refined = false } = {}): Triangles {
  const vertices: number[] = []
  const indices: number[] = []
  for (const polygon of polygonsOf(region)) {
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
