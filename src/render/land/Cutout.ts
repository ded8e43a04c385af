import { BufferAttribute, BufferGeometry } from 'three'
import { padBounds, scaleBounds, type Bounds } from '../../core/geometry/bounds.js'
import { difference } from '../../core/geometry/clip.js'
import type { Point } from '../../core/geometry/point.js'
import type { Region } from '../../core/geometry/ring.js'
import { triangulate, turnOf } from '../../core/geometry/triangulate.js'
import type { Chunk } from '../../core/land/chunk.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching } from '../../core/land/land.js'
import { materialRegion } from '../../core/land/layers.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'
import type { Drawing } from './drawDistances.js'

/** What a sheet covers. */
export interface Cover {
  land: boolean
  backdrop: boolean
}

/** The shape of a sheet as real triangles, for a material that knows nothing of its holes. It is made only if one comes. */
export class Cutout {
  #drawing?: Drawing
  #made?: { geometry: BufferGeometry; cover: Cover; drawing: Drawing }

  /** In map pixels. Its vertices count from `origin`. */
  constructor(
    private readonly area: Bounds,
    readonly origin: Point,
  ) {}

  show(drawing: Drawing): void {
    this.#drawing = drawing
  }

  geometry(cover: Cover): BufferGeometry {
    const drawing = this.#drawing!
    if (this.#made?.drawing === drawing && this.#made.cover === cover) return this.#made.geometry
    this.dispose()
    this.#made = { geometry: geometryOf(regionsOf(drawing, cover, this.area), this.area, this.origin), cover, drawing }
    return this.#made.geometry
  }

  dispose(): void {
    this.#made?.geometry.dispose()
  }
}

function regionsOf(drawing: Drawing, cover: Cover, area: Bounds): Region[] {
  const { land, former } = drawing
  return keysTouching(land, padBounds(scaleBounds(area, UNITS), -1)).flatMap((key) => [
    cover.land ? chunkOf(land, key).land : [],
    cover.backdrop ? backdropOf(chunkOf(former, key), drawing, key) : [],
  ])
}

/** The land before any damage, less `object`. */
const backdropOf = /* @__PURE__ */ memoize(({ land, materials }: Chunk, { former, rules }: Drawing, key: ChunkKey) => {
  const isObject = (material: number) => rules.materials[material].name === 'object'
  const objects = materialRegion(materials, isObject, chunkBounds(former, key))
  return objects.length > 0 ? difference(land, objects) : land
})

/** x, y, x, y… in map pixels, with each triangle facing +z. */
const cornersOf = /* @__PURE__ */ memoize((region: Region) => {
  const { vertices, indices } = triangulate(region)
  const corners: number[] = []
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]]
    for (const corner of turnOf(vertices, a, b, c) >= 0 ? [a, b, c] : [c, b, a])
      corners.push(vertices[2 * corner] / UNITS, vertices[2 * corner + 1] / UNITS)
  }
  return corners
})

/** With the attributes of a `PlaneGeometry`. It has a back, because such a material mostly draws one side. */
function geometryOf(regions: Region[], { minX, minY, maxX, maxY }: Bounds, origin: Point): BufferGeometry {
  // WebGPU refuses an empty buffer, so there is always a triangle of no size.
  const corners = [minX, minY, minX, minY, minX, minY].concat(...regions.map(cornersOf))
  const count = corners.length
  const [position, normal, uv] = [3, 3, 2].map((size) => new BufferAttribute(new Float32Array(size * count), size))
  const set = (vertex: number, x: number, y: number, facing: number) => {
    position.setXY(vertex, x - origin.x, y - origin.y)
    normal.setZ(vertex, facing)
    uv.setXY(vertex, (x - minX) / (maxX - minX), (y - minY) / (maxY - minY))
  }
  for (let i = 0; i < count / 2; i++) {
    set(i, corners[2 * i], corners[2 * i + 1], 1)
    set(count - 1 - i, corners[2 * i], corners[2 * i + 1], -1)
  }
  return new BufferGeometry().setAttribute('position', position).setAttribute('normal', normal).setAttribute('uv', uv)
}
