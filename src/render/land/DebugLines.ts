import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments, Group } from 'three'
import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { forEachEdge, rectangleRing } from '../../core/geometry/ring.js'
import { triangulate } from '../../core/geometry/triangulate.js'
import type { Chunk } from '../../core/land/chunk.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, type Land } from '../../core/land/land.js'
import { WALL_STRIDE, wallsOf } from '../../core/land/walls.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'

const triangleEdges = /* @__PURE__ */ memoize((chunk: Chunk) => {
  const { vertices, indices } = triangulate(chunk.land)
  return indices.flatMap((from, i) =>
    [from, indices[i % 3 === 2 ? i - 2 : i + 1]].flatMap((v) => vertices.slice(2 * v, 2 * v + 2)),
  )
})

function chunkEdges(land: Land, key: ChunkKey): number[] {
  const edges: number[] = []
  forEachEdge([rectangleRing(chunkBounds(land, key))], (ax, ay, bx, by) => edges.push(ax, ay, bx, by))
  return edges
}

const LAYERS: [color: string, opacity: number, edges: (land: Land, key: ChunkKey) => readonly number[]][] = [
  ['#ffffff', 0.3, (land, key) => triangleEdges(chunkOf(land, key))],
  ['#00b7ff', 0.5, chunkEdges],
  ['#ff2d95', 1, (land, key) => wallsOf(land, key).filter((_, i) => i % WALL_STRIDE < 4)],
]

/** A land's triangles, chunks and outlines as lines, in map pixels. */
export class DebugLines {
  readonly object = new Group()
  readonly #lines = LAYERS.map(([color, opacity], order) => {
    const material = new LineBasicMaterial({ color, opacity, transparent: true, depthTest: false, toneMapped: false })
    const lines = new LineSegments(new BufferGeometry(), material)
    lines.renderOrder = 1 + order
    lines.raycast = () => {}
    this.object.add(lines)
    return lines
  })

  /** Within some boxes in map pixels. */
  show(land: Land, boxes: readonly Bounds[]): void {
    const keys = boxes.flatMap((box) => keysTouching(land, padBounds(scaleBounds(box, UNITS), -1)))
    const corner = [boxes[0]?.minX ?? 0, boxes[0]?.minY ?? 0] as const
    this.object.position.set(...corner, 0)
    this.#lines.forEach((lines, layer) => {
      const flat = keys.flatMap((key) => LAYERS[layer][2](land, key))
      const positions = new Float32Array(1.5 * flat.length)
      flat.forEach((value, i) => (positions[i + (i >> 1)] = value / UNITS - corner[i & 1]))
      lines.geometry.dispose()
      lines.geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
    })
  }

  dispose(): void {
    this.object.removeFromParent()
    for (const { geometry, material } of this.#lines) {
      geometry.dispose()
      material.dispose()
    }
  }
}
