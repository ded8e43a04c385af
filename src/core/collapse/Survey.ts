import { include, noBounds, segmentNear, type Bounds } from '../geometry/bounds.js'
import { pointBeside, polygonsOf } from '../geometry/polygons.js'
import { contains, forEachEdge, type Ring } from '../geometry/ring.js'
import { sideOf } from '../land/borders.js'
import type { Chunk } from '../land/chunk.js'
import type { ChunkKey } from '../land/chunkKey.js'
import { chunksTouching, keysTouching, mapBounds } from '../land/land.js'
import { partOf } from '../land/layers.js'
import { memoize } from '../memoize.js'
import type { Rules } from '../rules.js'
import { AREA_UNITS, INVISIBLE, UNITS } from '../units.js'
import type { NeckCrossing, NeckAtlas } from './NeckAtlas.js'
import type { NeckEnd, Neck } from './necks.js'
import type { Shore } from './Shores.js'

/** Land with no neck in it. */
export interface Slice {
  /** Whether it is anchored, or too large to go round. Nothing else is known of it then. */
  isHeld: boolean
  /** In px². */
  area: number
  /** The x of its centre, in clip units. */
  middle: number
  /** Each has the slice on its land side, from `here` to `there`. */
  exits: NeckCrossing[]
}

/** Land that is wider or taller counts as held. In clip units. */
const LARGEST = 2048 * UNITS

/** What it takes to enter a chunk, beside its necks. */
const CHUNK_WORK = 2000

const NONE: readonly NeckCrossing[] = []

/** A point in each indestructible part of a chunk. */
const anchorsIn = /* @__PURE__ */ memoize(({ land, materials }: Chunk, rules: Rules) =>
  polygonsOf(partOf(land, materials, (material) => rules.materials[material].indestructible)).map(([outer]) =>
    pointBeside(outer, INVISIBLE / 2),
  ),
)

/** One look at how a land hangs together. It goes round each slice, along walls and across necks. */
export class Survey {
  /** Whether it has counted anything as held for want of work. */
  isShort = false
  /** By wall: the slice behind its start, and behind each of its crossings. */
  readonly #slices = new Map<Shore, Slice[]>()
  readonly #entered = new Set<ChunkKey>()
  readonly #edges: Bounds

  constructor(
    private readonly atlas: NeckAtlas,
    public work: number,
  ) {
    this.#edges = mapBounds(atlas.land)
  }

  /** The slices on both sides of a neck, or none if a rival has displaced it. */
  beside(neck: Neck): Slice[] {
    return neck.ends.flatMap((end) => {
      const index = this.#indexAfter(neck, end)
      return index < 0 ? [] : this.#sliceAt(end.shore, index)
    })
  }

  /** The slice at the other side of an exit. */
  beyond({ neck, here }: NeckCrossing): Slice {
    return this.#sliceAt(here.shore, this.#indexAfter(neck, here))
  }

  /** Those with a wall in bounds. */
  within(bounds: Bounds): Slice[] {
    const shores = keysTouching(this.atlas.land, bounds).flatMap((key) => this.atlas.shores.in(key))
    return shores.flatMap((shore) =>
      segmentNear(bounds, shore.ax, shore.ay, shore.bx, shore.by)
        ? Array.from({ length: (this.#crossingsOn(shore)?.length ?? 0) + 1 }, (_, index) => this.#sliceAt(shore, index))
        : [],
    )
  }

  /** Which stretch of its wall comes after one end of a neck, or −1 if that is not known. */
  #indexAfter(neck: Neck, end: NeckEnd): number {
    const index = this.#crossingsOn(end.shore)?.findIndex((each) => each.neck === neck && each.here === end) ?? -1
    return index < 0 ? -1 : index + 1
  }

  /** `null` where they are not to be had. */
  #crossingsOn(shore: Shore): readonly NeckCrossing[] | null {
    const isNew = !this.#entered.has(shore.key)
    if (isNew && this.work <= 0) this.isShort = true
    if (isNew && this.isShort) return null
    const { crossings, work } = this.atlas.page(shore.key)
    if (isNew) this.work -= work + CHUNK_WORK
    this.#entered.add(shore.key)
    return crossings && (crossings.get(shore) ?? NONE)
  }

  #sliceAt(first: Shore, firstIndex: number): Slice {
    const known = this.#slices.get(first)?.[firstIndex]
    if (known) return known
    const slice: Slice = { isHeld: true, area: 0, middle: 0, exits: [] }
    const [ring, bounds] = [[] as number[], noBounds()]
    let [shore, index]: [Shore | undefined, number] = [first, firstIndex]
    do {
      const crossings: readonly NeckCrossing[] | null = shore && index >= 0 ? this.#crossingsOn(shore) : null
      // What another walk has left behind is held, or that would have come round to here.
      if (!shore || !crossings || this.#slices.get(shore)?.[index]) return slice
      if (!this.#slices.has(shore)) this.#slices.set(shore, [])
      this.#slices.get(shore)![index] = slice
      include(bounds, shore.bx, shore.by)
      const isLarge = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) > LARGEST
      const exit: NeckCrossing | undefined = crossings[index]
      if (isLarge || this.#isAnchor(shore)) return slice
      if (exit) {
        slice.exits.push(exit)
        ring.push(exit.here.x, exit.here.y, exit.there.x, exit.there.y)
        shore = exit.there.shore
        index = this.#indexAfter(exit.neck, exit.there)
      } else {
        ring.push(shore.bx, shore.by)
        shore = this.atlas.shores.after(shore)
        index = 0
      }
    } while (shore !== first || index !== firstIndex)
    return Object.assign(slice, this.#weigh(ring))
  }

  #isAnchor({ ax, ay, bx, by, material }: Shore): boolean {
    const { anchors, materials } = this.atlas.rules
    return materials[material].indestructible || anchors[sideOf(this.#edges, ax, ay, bx, by)] === true
  }

  /** A ring that goes round a hole has thick land all around it. */
  #weigh(ring: Ring): Partial<Slice> {
    const { land, rules } = this.atlas
    const bounds = noBounds()
    let [twice, moment] = [0, 0]
    forEachEdge([ring], (ax, ay, bx, by) => {
      const cross = (ax - ring[0]) * (by - ring[1]) - (bx - ring[0]) * (ay - ring[1])
      twice += cross
      moment += cross * (ax + bx - 2 * ring[0])
      include(bounds, ax, ay)
    })
    const holdsAnchor = (chunk: Chunk) => anchorsIn(chunk, rules).some(({ x, y }) => contains([ring], x, y))
    if (twice < -1 || chunksTouching(land, bounds).some(holdsAnchor)) return {}
    return {
      isHeld: false,
      area: Math.max(0, twice) / 2 / AREA_UNITS,
      middle: ring[0] + (twice > 1 ? moment / (3 * twice) : 0),
    }
  }
}
