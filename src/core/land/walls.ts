import { boundsHold, type Bounds } from '../geometry/bounds.js'
import { Draft } from '../geometry/Draft.js'
import { inward, length, side } from '../geometry/point.js'
import { contains, forEachEdge, regionBounds, ringArea, type Ring } from '../geometry/ring.js'
import { sameNumbers } from '../isEqual.js'
import { memoize } from '../memoize.js'
import { INVISIBLE, ROUNDING, UNITS } from '../units.js'
import { bordersOf, exposedBorders, neighboursAffected, sideOf } from './borders.js'
import type { Chunk } from './chunk.js'
import type { ChunkKey } from './chunkKey.js'
import { changedChunks, chunkBounds, chunkOf, solidAt, type Land } from './land.js'
import { materialUnder } from './layers.js'

/** Where a chunk's land meets air, in clip units: ax, ay, bx, by, material and a `WallKind` for each wall. */
export type Walls = readonly number[]
export const WALL_STRIDE = 6

/** Where a wall's fields are, after its four coordinates. */
export const WALL_MATERIAL = 4
export const WALL_KIND = 5

/** A wall along a chunk's border keeps no scar of its own, because an edit next door can expose it. */
export const WallKind = { clean: 0, scar: 1, border: 2, lonePixel: 3 } as const

/** Two chunks can round the same crossing differently. Bodies would trip on a step this small, so it is welded shut. */
export const SEAM_STEP = 2 * ROUNDING

const NO_WALLS: Walls = []
/** By a chunk's scars, which are new with each new shape. Paint and wear make another chunk with the same walls. */
const lastWalls = /* @__PURE__ */ memoize<Chunk['scars'], [], { walls: Walls; exposed?: number[]; materials?: object }>(
  () => ({ walls: NO_WALLS }),
)

/** The walls of the chunk that `wallsOf` is working on. */
const draft = /* @__PURE__ */ new Draft()

/** Returns the very same array for as long as the walls stay the same, so followers can compare by identity. */
export function wallsOf(land: Land, key: ChunkKey): Walls {
  const chunk = chunkOf(land, key)
  if (chunk.land.length === 0) return NO_WALLS
  const exposed = exposedBorders(land, key)
  const last = lastWalls(chunk.scars)
  if (last.materials === chunk.materials && sameNumbers(last.exposed!, exposed)) return last.walls

  draft.begin()
  const bounds = chunkBounds(land, key)
  chunk.land.forEach((ring, r) => {
    const unscarred = isLonePixel(ring, bounds) ? WallKind.lonePixel : WallKind.clean
    forEachEdge([ring], (ax, ay, bx, by, edge) => {
      if (sideOf(bounds, ax, ay, bx, by) >= 0) return
      addWall(chunk, bounds, ax, ay, bx, by, chunk.scars[r][edge] ? WallKind.scar : unscarred)
    })
  })
  for (let i = 0; i < exposed.length; i += 4) {
    const [ax, ay, bx, by] = exposed.slice(i, i + 4)
    if (length(bx - ax, by - ay) > SEAM_STEP || !weld(ax, ay, bx, by))
      addWall(chunk, bounds, ax, ay, bx, by, WallKind.border)
  }
  last.exposed = exposed
  last.materials = chunk.materials
  last.walls = draft.length === 0 ? NO_WALLS : draft.finish()
  return last.walls
}

/** Whether a carve made the wall at `walls[w]`. One along a seam is a scar if there was land beyond it in `former`. */
export function isScar(walls: Walls, w: number, former: Land): boolean {
  if (walls[w + WALL_KIND] !== WallKind.border) return walls[w + WALL_KIND] === WallKind.scar
  const [ax, ay, bx, by] = walls.slice(w, w + 4)
  const beyond = inward((ax + bx) / 2, (ay + by) / 2, bx - ax, by - ay, -UNITS / 4)
  return solidAt(former, beyond.x, beyond.y)
}

/** The chunks whose walls can differ between two lands: those that changed, and some of their neighbours. Only changes that `matter` count. */
export function chunksAffected(before: Land, after: Land, matters?: (key: ChunkKey) => boolean): Set<ChunkKey> {
  const changed = changedChunks(before, after).filter(matters ?? (() => true))
  const affected = new Set(changed)
  for (const key of changed) for (const other of neighboursAffected(before, after, key)) affected.add(other)
  return affected
}

/** Stretches a wall off the border that ends at a, or starts at b, over the step a→b. Returns whether there was one. */
function weld(ax: number, ay: number, bx: number, by: number): boolean {
  const walls = draft.values
  for (let w = 0; w < draft.length; w += WALL_STRIDE) {
    const endsAtStep = walls[w + 2] === ax && walls[w + 3] === ay
    if (walls[w + WALL_KIND] === WallKind.border || endsAtStep === (walls[w] === bx && walls[w + 1] === by)) continue
    if (endsAtStep) walls.splice(w + 2, 2, bx, by)
    else walls.splice(w, 2, ax, ay)
    return true
  }
  return false
}

function isLonePixel(ring: Ring, chunk: Bounds): boolean {
  if (ring.length > 8 || ringArea(ring) < 0) return false
  const { minX, minY, maxX, maxY } = regionBounds([ring])
  return maxX - minX <= UNITS && maxY - minY <= UNITS && bordersOf([ring], chunk).flat().length === 0
}

/** Adds an edge as one wall for each material along it. */
function addWall(chunk: Chunk, bounds: Bounds, ax: number, ay: number, bx: number, by: number, kind: number): void {
  if (chunk.materials.length === 0) return draftWall(ax, ay, bx, by, 0, kind)
  const dx = bx - ax
  const dy = by - ay
  const shortest = INVISIBLE / length(dx, dy)
  const stops = [1]
  // Layers are crossed along a line just below the surface, since one may end exactly on it.
  const below = inward(ax, ay, dx, dy, INVISIBLE)
  for (const { region } of chunk.materials) {
    forEachEdge(region, (cx, cy, ex, ey) => {
      const start = side(cx, cy, ex, ey, below.x, below.y)
      const t = start / (start - side(cx, cy, ex, ey, below.x + dx, below.y + dy))
      if (!(t > 0 && t < 1 - shortest)) return
      const along =
        (below.x + dx * t - cx) * (below.x + dx * t - ex) + (below.y + dy * t - cy) * (below.y + dy * t - ey)
      if (along <= 0) stops.push(t)
    })
  }
  let from = 0
  for (const to of stops.sort((a, b) => a - b)) {
    const middle = (from + to) / 2
    const [x, y] = [below.x + dx * middle, below.y + dy * middle]
    // At a sharp tip the line comes out into the air, which says nothing of the wall's material.
    const isPastTip = stops.length > 1 && boundsHold(bounds, { x, y }) && !contains(chunk.land, x, y)
    if (to < 1 && (to - from < shortest || (isPastTip && from === 0))) continue
    const material = materialUnder(chunk, bounds, x, y)
    const last = draft.length - WALL_STRIDE
    if (from > 0 && (isPastTip || draft.values[last + WALL_MATERIAL] === material))
      draft.values.splice(last + 2, 2, ax + dx * to, ay + dy * to)
    else draftWall(ax + dx * from, ay + dy * from, ax + dx * to, ay + dy * to, material, kind)
    from = to
  }
}

function draftWall(ax: number, ay: number, bx: number, by: number, material: number, kind: number): void {
  draft.addPair(ax, ay)
  draft.addPair(bx, by)
  draft.addPair(material, kind)
}
