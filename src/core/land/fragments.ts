import { boundsTouch } from '../geometry/bounds.js'
import { measure, measuredArea } from '../geometry/measure.js'
import { pointBeside, polygonsOf, type Polygon } from '../geometry/polygons.js'
import { contains, vertexCount, type Region, type Ring } from '../geometry/ring.js'
import { memoize } from '../memoize.js'
import { ROUNDING } from '../units.js'
import { spend } from '../work.js'
import { bordersOf, neighbour, spansOverlap, type Borders } from './borders.js'
import { withLand, type Chunk, type Scars } from './chunk.js'
import type { ChunkKey } from './chunkKey.js'
import { chunkBounds, chunkOf, onlyChunks, withChunks, type Land } from './land.js'
import { inheritScars } from './scars.js'

/** A connected part of one chunk's land. Fragments and the seams between them form the graph that connectivity uses. */
export interface Fragment {
  readonly key: ChunkKey
  readonly polygon: Polygon
  /** In square clip units. */
  readonly area: number
  readonly borders: Borders
}

const chunkFragments = /* @__PURE__ */ memoize(
  (region: Region, land: Land, key: ChunkKey, before?: Land): readonly Fragment[] => {
    const bounds = chunkBounds(land, key)
    return polygonsOf(region, before && chunkOf(before, key).land).map((polygon) => ({
      key,
      polygon,
      area: measuredArea(polygon),
      borders: bordersOf([polygon[0]], bounds),
    }))
  },
)

/** With the land `before` an edit, they are found sooner. */
export function fragmentsOf(land: Land, key: ChunkKey, before?: Land): readonly Fragment[] {
  return chunkFragments(chunkOf(land, key).land, land, key, before)
}

/** The fragments that share a stretch of seam with this one. */
export function joinedFragments(land: Land, fragment: Fragment): Fragment[] {
  const joined: Fragment[] = []
  for (let side = 0; side < 4; side++) {
    const spans = fragment.borders[side]
    const key = spans.length === 0 ? null : neighbour(land, fragment.key, side)
    if (key === null) continue
    const others = fragmentsOf(land, key)
    spend(others.length / 32)
    for (const other of others) if (spansOverlap(spans, other.borders[side ^ 2])) joined.push(other)
  }
  return joined
}

/** Which of its chunk's `former` fragments a fragment is left of, where there have been only carves since. */
export function holderOf({ polygon: [outer] }: Fragment, former: readonly Fragment[]): Fragment {
  spend(former.length / 16)
  const near = former.filter(({ polygon }) => boundsTouch(measure(polygon[0]), measure(outer)))
  for (let edge = 0; near.length > 1 && edge < outer.length / 2; edge++) {
    const { x, y } = pointBeside(outer, 2 * ROUNDING, edge)
    const found = near.find(({ polygon }) => {
      spend(vertexCount(polygon) / 128)
      return contains(polygon, x, y)
    })
    if (found) return found
  }
  return near[0] ?? former[0]
}

export function withoutFragments(land: Land, fragments: readonly Fragment[]): Land {
  const gone = new Set(fragments)
  const keys = new Set(fragments.map(({ key }) => key))
  const left = (key: ChunkKey) => fragmentsOf(land, key).filter((fragment) => !gone.has(fragment))
  return withChunks(land, new Map(Array.from(keys, (key) => [key, chunkFrom(land, key, left(key))])))
}

/** A land that holds these fragments alone, with their materials, paint and scars. */
export function onlyFragments(land: Land, fragments: readonly Fragment[]): Land {
  const byChunk = new Map<ChunkKey, Fragment[]>()
  for (const fragment of fragments)
    if (!byChunk.get(fragment.key)?.push(fragment)) byChunk.set(fragment.key, [fragment])
  return onlyChunks(land, new Map(Array.from(byChunk, ([key, own]) => [key, chunkFrom(land, key, own)])))
}

function chunkFrom(land: Land, key: ChunkKey, fragments: readonly Fragment[]): Chunk {
  const chunk = chunkOf(land, key)
  const scars = scarsByRing(chunk, land, key)
  const rings = fragments.flatMap(({ polygon }) => polygon)
  return withLand(
    chunk,
    rings,
    rings.map((ring) => scars.get(ring)!),
  )
}

/** The scars of the fragments' rings, which are the chunk's own unless some touched and were linked anew. */
const scarsByRing = /* @__PURE__ */ memoize((chunk: Chunk, land: Land, key: ChunkKey): ReadonlyMap<Ring, Scars> => {
  const own = new Map(chunk.land.map((ring, i) => [ring, chunk.scars[i]]))
  const rings = fragmentsOf(land, key).flatMap(({ polygon }) => polygon)
  if (rings.every((ring) => own.has(ring))) return own
  return new Map(inheritScars(rings, chunk.land, chunk.scars, 0).map((scars, i) => [rings[i], scars]))
})
