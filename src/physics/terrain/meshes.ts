import { determinant, type Affine } from '../../core/geometry/affine.js'
import { side } from '../../core/geometry/point.js'
import type { Region } from '../../core/geometry/ring.js'
import { triangulate } from '../../core/geometry/triangulate.js'
import { WALL_KIND, WALL_MATERIAL, WALL_STRIDE, WallKind, type Walls } from '../../core/land/walls.js'

// Rapier accepts an infinite vertex, or a mesh with no area, and then dies at the next step. So every mesh here is
// judged after rounding to float32, and is null when nothing sound is left.

export interface ColliderMesh {
  vertices: Float32Array
  indices: Uint32Array
}

const SHORTEST = 1e-6
const FARTHEST = 1e12

/**
 * The walls whose material passes `test`, under a matrix from clip units. With a depth they are extruded along z, with
 * no caps and facing the air; without one they are a polyline.
 */
export function wallMesh(
  walls: Walls,
  test: (material: number) => boolean,
  matrix: Affine,
  depth: number | null,
): ColliderMesh | null {
  const [a, b, c, d, e, f] = matrix
  const mirrored = determinant(matrix) < 0
  const vertices: number[] = []
  const indices: number[] = []
  let lastX = NaN
  let lastY = NaN
  const addCorner = (x: number, y: number) => {
    if (x !== lastX || y !== lastY) {
      if (depth === null) vertices.push(x, y, 0)
      else vertices.push(x, y, -depth / 2, x, y, depth / 2)
    }
    lastX = x
    lastY = y
    return vertices.length / 3 - (depth === null ? 1 : 2)
  }
  for (let w = 0; w < walls.length; w += WALL_STRIDE) {
    // Real maps have stray pixels that nobody sees. A ball must not come to rest on them.
    if (!test(walls[w + WALL_MATERIAL]) || walls[w + WALL_KIND] === WallKind.lonePixel) continue
    const fromX = Math.fround(a * walls[w] + c * walls[w + 1] + e)
    const fromY = Math.fround(b * walls[w] + d * walls[w + 1] + f)
    const toX = Math.fround(a * walls[w + 2] + c * walls[w + 3] + e)
    const toY = Math.fround(b * walls[w + 2] + d * walls[w + 3] + f)
    const span = Math.abs(toX - fromX) + Math.abs(toY - fromY)
    if (!(span > SHORTEST && Math.abs(fromX) + Math.abs(fromY) + span < FARTHEST)) continue
    const from = addCorner(fromX, fromY)
    const to = addCorner(toX, toY)
    if (depth === null) indices.push(from, to)
    else if (mirrored) indices.push(to, from, from + 1, to, from + 1, to + 1)
    else indices.push(from, to, to + 1, from, to + 1, from + 1)
  }
  return finish(vertices, indices)
}

/** A region's triangles, flat at z = 0. */
export function interiorMesh(region: Region, matrix: Affine): ColliderMesh | null {
  const triangles = triangulate(region)
  const [a, b, c, d, e, f] = matrix
  const vertices: number[] = []
  for (let i = 0; i < triangles.vertices.length; i += 2) {
    const x = Math.fround(a * triangles.vertices[i] + c * triangles.vertices[i + 1] + e)
    const y = Math.fround(b * triangles.vertices[i] + d * triangles.vertices[i + 1] + f)
    if (!(Math.abs(x) + Math.abs(y) < FARTHEST)) return null
    vertices.push(x, y, 0)
  }
  const indices: number[] = []
  for (let i = 0; i < triangles.indices.length; i += 3) {
    const p = 3 * triangles.indices[i]
    const q = 3 * triangles.indices[i + 1]
    const r = 3 * triangles.indices[i + 2]
    const area = side(vertices[p], vertices[p + 1], vertices[q], vertices[q + 1], vertices[r], vertices[r + 1])
    if (Math.abs(area) > SHORTEST * SHORTEST) indices.push(p / 3, q / 3, r / 3)
  }
  return finish(vertices, indices)
}

/** Making a buffer costs more than filling it, so small meshes share one. */
const pool = { buffer: /* @__PURE__ */ new ArrayBuffer(0), used: 0 }

function finish(vertices: number[], indices: number[]): ColliderMesh | null {
  if (indices.length === 0) return null
  const bytes = 4 * (vertices.length + indices.length)
  if (pool.used + bytes > pool.buffer.byteLength)
    Object.assign(pool, { buffer: new ArrayBuffer(Math.max(bytes, 8192)), used: 0 })
  const mesh = {
    vertices: new Float32Array(pool.buffer, pool.used, vertices.length),
    indices: new Uint32Array(pool.buffer, pool.used + 4 * vertices.length, indices.length),
  }
  pool.used += bytes
  mesh.vertices.set(vertices)
  mesh.indices.set(indices)
  return mesh
}
