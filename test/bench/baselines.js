import { figureRegion } from '../../src/core/edit/figureRegion.js'
import { difference } from '../../src/core/geometry/clip.js'
import { forEachEdge } from '../../src/core/geometry/ring.js'
import { outlinesOf } from '../../src/core/land/outlines.js'
import { interiorMesh, wallMesh } from '../../src/physics/terrain/meshes.js'
import { rapier } from '../support/rapier.js'

/** The whole-map recipe: clip all outlines, triangulate, and rebuild every collider. It shares our clipper and meshes. */
export function wholeMap(terrain) {
  const { land } = terrain.model.state
  const world = new rapier.World({ x: 0, y: 0, z: 0 })
  const colliders = [0, 1].map(() => world.createCollider(rapier.ColliderDesc.ball(1).setDensity(0)))
  const matrix = [1 / 8192, 0, 0, -1 / 8192, 0, 0]
  let outlines = outlinesOf(land)
  return (edit) => {
    outlines = difference(outlines, figureRegion(edit.figure, land))
    const walls = []
    forEachEdge(outlines, (ax, ay, bx, by) => walls.push(ax, ay, bx, by, 0, 0))
    const [surface, interior] = [wallMesh(walls, () => true, matrix, 2), interiorMesh(outlines, matrix)]
    const flags = rapier.TriMeshFlags.FIX_INTERNAL_EDGES | rapier.TriMeshFlags.DELETE_DEGENERATE_TRIANGLES
    colliders[0].setShape(new rapier.TriMesh(surface.vertices, surface.indices, flags))
    colliders[1].setShape(new rapier.TriMesh(interior.vertices, interior.indices))
  }
}

/** The bitmap recipe's edit. It gives no colliders. */
export function eraseCircle({ width, height, data }, { center, radius }) {
  for (let y = Math.max(0, Math.ceil(center.y - radius)); y < Math.min(height, center.y + radius); y++) {
    const half = Math.sqrt(radius ** 2 - (y - center.y) ** 2)
    const [from, to] = [Math.max(0, Math.round(center.x - half)), Math.min(width, Math.round(center.x + half))]
    data.fill(0, 4 * (y * width + from), 4 * (y * width + to))
  }
}

/** The bitmap recipe's ray: one pixel at a time. */
export function stepThrough({ width, data }, from, direction, length) {
  for (let t = 0, { x, y } = from; t < length; t++, x += direction.x, y += direction.y) {
    if (data[4 * ((y | 0) * width + (x | 0)) + 3] >= 128) return t
  }
  return null
}
