import { determinant, transformPoint, type Affine } from '../../core/geometry/affine.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import { side } from '../../core/geometry/point.js'
import type { Region } from '../../core/geometry/ring.js'
import { triangulate } from '../../core/geometry/triangulate.js'
import { WALL_KIND, WALL_MATERIAL, WALL_STRIDE, WallKind, type Walls } from '../../core/land/walls.js'
import { MeshBuilder, type ColliderMesh } from './MeshBuilder.js'

// Rapier accepts an infinite vertex, or a mesh with no area, and then dies at the next step. So every mesh here is
// judged after rounding to float32, and is null when nothing sound is left.

const SHORTEST = 1e-6
const FARTHEST = 1e12

const mesh = /* @__PURE__ */ new MeshBuilder()

/** Where a chunk's colliders are on their body, and the matrix from clip units to their own frame. */
export interface ChunkFrame {
  origin: { x: number; y: number; z: number }
  matrix: Affine
}

/** Vertices count from their chunk's corner, so that they are as fine far from the body's origin as near it. */
export function frameOf({ minX, minY }: Bounds, toBody: Affine): ChunkFrame | null {
  const [a, b, c, d, e, f] = toBody
  const corner = transformPoint(toBody, minX, minY)
  const [x, y] = [Math.fround(corner.x), Math.fround(corner.y)]
  return Math.abs(x) + Math.abs(y) < FARTHEST ? { origin: { x, y, z: 0 }, matrix: [a, b, c, d, e - x, f - y] } : null
}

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
  const count = walls.length / WALL_STRIDE
  mesh.begin(4 * count, 6 * count)
  let lastX = NaN
  let lastY = NaN
  for (let w = 0; w < walls.length; w += WALL_STRIDE) {
    // Real maps have stray pixels that nobody sees. A ball must not come to rest on them.
    if (!test(walls[w + WALL_MATERIAL]) || walls[w + WALL_KIND] === WallKind.lonePixel) continue
    const fromX = Math.fround(a * walls[w] + c * walls[w + 1] + e)
    const fromY = Math.fround(b * walls[w] + d * walls[w + 1] + f)
    const toX = Math.fround(a * walls[w + 2] + c * walls[w + 3] + e)
    const toY = Math.fround(b * walls[w + 2] + d * walls[w + 3] + f)
    const span = Math.abs(toX - fromX) + Math.abs(toY - fromY)
    if (!(span > SHORTEST && Math.abs(fromX) + Math.abs(fromY) + span < FARTHEST)) continue
    if (fromX !== lastX || fromY !== lastY) addCorner(fromX, fromY, depth)
    const to = mesh.vertexCount
    const from = to - (depth === null ? 1 : 2)
    addCorner((lastX = toX), (lastY = toY), depth)
    if (depth === null) mesh.addSegment(from, to)
    else if (mirrored) addQuad(to, from)
    else addQuad(from, to)
  }
  return mesh.finish()
}

function addCorner(x: number, y: number, depth: number | null): void {
  mesh.addVertex(x, y, depth === null ? 0 : -depth / 2)
  if (depth !== null) mesh.addVertex(x, y, depth / 2)
}

function addQuad(from: number, to: number): void {
  mesh.addTriangle(from, to, to + 1)
  mesh.addTriangle(from, to + 1, from + 1)
}

/** A region's triangles, flat at z = 0. */
export function interiorMesh(region: Region, matrix: Affine): ColliderMesh | null {
  const triangles = triangulate(region)
  const [a, b, c, d, e, f] = matrix
  mesh.begin(triangles.vertices.length / 2, triangles.indices.length)
  for (let i = 0; i < triangles.vertices.length; i += 2) {
    const x = Math.fround(a * triangles.vertices[i] + c * triangles.vertices[i + 1] + e)
    const y = Math.fround(b * triangles.vertices[i] + d * triangles.vertices[i + 1] + f)
    if (!(Math.abs(x) + Math.abs(y) < FARTHEST)) return null
    mesh.addVertex(x, y, 0)
  }
  const { vertices } = mesh
  for (let i = 0; i < triangles.indices.length; i += 3) {
    const p = 3 * triangles.indices[i]
    const q = 3 * triangles.indices[i + 1]
    const r = 3 * triangles.indices[i + 2]
    const area = side(vertices[p], vertices[p + 1], vertices[q], vertices[q + 1], vertices[r], vertices[r + 1])
    if (Math.abs(area) > SHORTEST * SHORTEST) mesh.addTriangle(p / 3, q / 3, r / 3)
  }
  return mesh.finish()
}
