import { boundsHold } from '../../core/geometry/bounds.js'
import { vertexKey } from '../../core/geometry/link.js'
import { length, type Point } from '../../core/geometry/point.js'
import { triangulate, turnOf } from '../../core/geometry/triangulate.js'
import { neighbour } from '../../core/land/borders.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, type Land } from '../../core/land/land.js'
import { isScar, WALL_STRIDE, wallsOf, type Walls } from '../../core/land/walls.js'
import { UNITS } from '../../core/units.js'

/** A vertex is x, y and z in map pixels from its tile's corner, its normal, and a `Face`. */
export const VERTEX_STRIDE = 7
const Face = { flat: 0, wall: 1, scar: 2 }

/** Walls that meet at less than 40° share a normal. A crater's facets do, and a box's sides do not. */
const SMOOTH = 0.766

/** The walls next door that start or end on a chunk's border, which its normals there depend on. */
export function wallsNextDoor(land: Land, key: ChunkKey): number[] {
  const bounds = chunkBounds(land, key)
  const touches = (x: number, y: number) => boundsHold(bounds, { x, y })
  const found: number[] = []
  for (let way = 0; way < 4; way++) {
    const other = neighbour(land, key, way)
    const walls = other === null ? [] : wallsOf(land, other)
    for (let w = 0; w < walls.length; w += WALL_STRIDE) {
      if (touches(walls[w], walls[w + 1]) || touches(walls[w + 2], walls[w + 3]))
        found.push(...walls.slice(w, w + WALL_STRIDE))
    }
  }
  return found
}

/** A chunk's front, back and walls as triangles, `half` map pixels to either side of z = 0. */
export function chunkMesh(
  land: Land,
  drawn: Land,
  key: ChunkKey,
  nextDoor: Walls,
  corner: Point,
  half: number,
): Float32Array {
  const { vertices, indices } = triangulate(chunkOf(land, key).land)
  const walls = wallsOf(land, key)
  const mesh = new Float32Array(VERTEX_STRIDE * (2 * indices.length + (6 * walls.length) / WALL_STRIDE))
  let at = 0
  const add = (x: number, y: number, z: number, normalX: number, normalY: number, face: number) => {
    mesh[at++] = x / UNITS - corner.x
    mesh[at++] = y / UNITS - corner.y
    mesh[at++] = z * half
    mesh[at++] = normalX
    mesh[at++] = normalY
    mesh[at++] = face === Face.flat ? z : 0
    mesh[at++] = face
  }

  const addCorner = (vertex: number, z: number) =>
    add(vertices[2 * vertex], vertices[2 * vertex + 1], z, 0, 0, Face.flat)
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]]
    const z = turnOf(vertices, a, b, c) >= 0 ? 1 : -1
    addCorner(a, z)
    addCorner(b, z)
    addCorner(c, z)
    addCorner(c, -z)
    addCorner(b, -z)
    addCorner(a, -z)
  }

  const normals = wallNormals(walls.concat(nextDoor), walls.length)
  for (let w = 0, n = 0; w < walls.length; w += WALL_STRIDE, n += 4) {
    const face = isScar(walls, w, drawn) ? Face.scar : Face.wall
    const start = (z: number) => add(walls[w], walls[w + 1], z, normals[n], normals[n + 1], face)
    const end = (z: number) => add(walls[w + 2], walls[w + 3], z, normals[n + 2], normals[n + 3], face)
    start(-1)
    end(-1)
    end(1)
    start(-1)
    end(1)
    start(1)
  }
  return mesh
}

/** For each of the first walls, the normal at its start and at its end. A long wall outweighs a short one. */
function wallNormals(walls: Walls, count: number): number[] {
  const starting = new Map<number, number>()
  const ending = new Map<number, number>()
  for (let w = 0; w < walls.length; w += WALL_STRIDE) {
    starting.set(vertexKey(walls[w], walls[w + 1]), w)
    ending.set(vertexKey(walls[w + 2], walls[w + 3]), w)
  }
  const normals: number[] = []
  const addNormal = (w: number, other = w) => {
    const [x, y] = [walls[w + 3] - walls[w + 1], walls[w] - walls[w + 2]]
    const [otherX, otherY] = [walls[other + 3] - walls[other + 1], walls[other] - walls[other + 2]]
    const share = x * otherX + y * otherY > SMOOTH * length(x, y) * length(otherX, otherY) ? 1 : 0
    const size = length(x + share * otherX, y + share * otherY) || 1
    normals.push((x + share * otherX) / size, (y + share * otherY) / size)
  }
  for (let w = 0; w < count; w += WALL_STRIDE) {
    addNormal(w, ending.get(vertexKey(walls[w], walls[w + 1])))
    addNormal(w, starting.get(vertexKey(walls[w + 2], walls[w + 3])))
  }
  return normals
}
