// Rapier makes a corner solid only where one mesh has both of its walls, and lets a ball sink onto any other. So where
// the next wall is another collider's, across a seam or of another feel, a wall gets a stub of it.
import { length, side } from '../../core/geometry/point.js'
import { forEachEdge, type Region } from '../../core/geometry/ring.js'
import { sameNumbers } from '../../core/isEqual.js'
import { onBorder, sideOf } from '../../core/land/borders.js'
import type { ChunkKey } from '../../core/land/chunkKey.js'
import { chunkBounds, chunkOf, keysTouching, type Land } from '../../core/land/land.js'
import { SEAM_STEP, WALL_KIND, WALL_MATERIAL, WALL_STRIDE, type Walls } from '../../core/land/walls.js'
import { memoize } from '../../core/memoize.js'
import { UNITS } from '../../core/units.js'

/** The length of a stub, in clip units. */
const STUB = UNITS / 4

/** The cosine of the slightest turn that is a corner. A wall that a seam has cut in two turns by less. */
const STRAIGHT = 0.999

/** An edge as ax, ay, bx, by. */
type Course = readonly number[]

/** The edges that start on a chunk's border, and leave it. */
const leavers = /* @__PURE__ */ memoize((region: Region, land: Land, key: ChunkKey) => {
  const [edges, bounds] = [[] as Course[], chunkBounds(land, key)]
  forEachEdge(region, (ax, ay, bx, by) => {
    if (onBorder(bounds, ax, ay) && sideOf(bounds, ax, ay, bx, by) < 0) edges.push([ax, ay, bx, by])
  })
  return edges
})

function leaversOf(land: Land, key: ChunkKey): Course[] {
  const region = chunkOf(land, key).land
  return region.length > 0 ? leavers(region, land, key) : []
}

/** The stubs that a chunk's walls need. Each has the material and the kind of the wall that it goes on from. */
export function stubsOf(land: Land, key: ChunkKey, walls: Walls, feels: readonly number[]): Walls {
  const stubs: number[] = []
  const follows = (w: number, next: number) => walls[next] === walls[w + 2] && walls[next + 1] === walls[w + 3]
  const heads: number[] = []
  for (let w = 0; w < walls.length; w += WALL_STRIDE) if (w === 0 || !follows(w - WALL_STRIDE, w)) heads.push(w)
  heads.forEach((head, h) => {
    const last = (heads[h + 1] ?? walls.length) - WALL_STRIDE
    const afterLast = follows(last, head) ? head : heads.find((other) => follows(last, other))
    for (let w = head; w <= last; w += WALL_STRIDE) {
      const next = w < last ? w + WALL_STRIDE : afterLast
      if (next === undefined) addStub(stubs, walls, w, edgeBeyond(land, key, walls[w + 2], walls[w + 3]))
      else if (feels[walls[next + WALL_MATERIAL]] !== feels[walls[w + WALL_MATERIAL]])
        addStub(stubs, walls, w, walls.slice(next, next + 4))
    }
  })
  return stubs
}

/** Adds to `keys` the other chunks whose stubs can differ, now that those have changed. */
export function addCornersAffected(keys: Set<ChunkKey>, before: Land, after: Land): void {
  for (const key of [...keys]) {
    const [was, is] = [leaversOf(before, key), leaversOf(after, key)]
    if (was === is) continue
    for (const [x, y] of missing(was, is).concat(missing(is, was)))
      for (const other of keysAt(after, x, y)) keys.add(other)
  }
}

function missing(edges: Course[], others: Course[]): Course[] {
  return edges.filter((edge) => !others.some((other) => sameNumbers(other, edge)))
}

function addStub(stubs: number[], walls: Walls, w: number, next: Course | undefined): void {
  if (!next) return
  const [ax, ay, x, y] = walls.slice(w, w + 4)
  const [dx, dy] = [next[2] - next[0], next[3] - next[1]]
  const isStraight = (x - ax) * dx + (y - ay) * dy > STRAIGHT * length(x - ax, y - ay) * length(dx, dy)
  if (isStraight || side(ax, ay, x, y, x + dx, y + dy) <= 0) return
  const share = Math.min(1, STUB / length(dx, dy))
  stubs.push(x, y, x + share * dx, y + share * dy, walls[w + WALL_MATERIAL], walls[w + WALL_KIND])
}

/** The edge in another chunk that goes on from a point of this one's border. The two may have rounded it differently. */
function edgeBeyond(land: Land, key: ChunkKey, x: number, y: number): Course | undefined {
  for (const other of keysAt(land, x, y)) {
    if (other === key) continue
    for (const edge of leaversOf(land, other)) if (length(edge[0] - x, edge[1] - y) <= SEAM_STEP) return edge
  }
}

function keysAt(land: Land, x: number, y: number): ChunkKey[] {
  return keysTouching(land, { minX: x, minY: y, maxX: x, maxY: y })
}
