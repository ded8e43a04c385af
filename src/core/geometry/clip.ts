// The only file that imports clipper2-js, and it uses only `Clipper64.execute`. The port's poly trees, RectClip,
// InflatePaths, pointInPolygon and getBounds are broken; see docs/architecture.md.
import { Clipper64, ClipType, FillRule, InternalClipper, PathType, type Path64, type Paths64 } from 'clipper2-js'
import { TerrainError } from '../errors.js'
import { CHUNK_UNITS } from '../units.js'
import { isMetered, spend } from '../work.js'
import { cleanRing, forEachEdge, type Region, type Ring } from './ring.js'

export function difference(subject: Region, cutter: Region): Region {
  if (subject.length === 0 || cutter.length === 0) return subject
  return execute(ClipType.Difference, FillRule.NonZero, subject, cutter)
}

export function intersection(a: Region, b: Region): Region {
  if (a.length === 0 || b.length === 0) return []
  return execute(ClipType.Intersection, FillRule.NonZero, a, b)
}

export function union(a: Region, b: Region): Region {
  return execute(ClipType.Union, FillRule.NonZero, a, b)
}

/** Turns rings of any winding, which may cross, into a region by the even-odd rule. */
export function evenOdd(rings: readonly Ring[]): Region {
  return execute(ClipType.Union, FillRule.EvenOdd, rings, [])
}

/** Resolves rings that cross into the region that they wind around forwards. */
export function positive(rings: readonly Ring[]): Region {
  return execute(ClipType.Union, FillRule.Positive, rings, [])
}

/** The same for many small rings in a row. Clipper's sweep is quadratic in those that stand side by side, so they are joined by halves. */
export function positiveRow(rings: readonly Ring[]): Region {
  if (rings.length <= 32) return positive(rings)
  const half = rings.length >> 1
  return union(positiveRow(rings.slice(0, half)), positiveRow(rings.slice(half)))
}

/** Joined by halves, so that a heap of overlapping regions does not cost the square of their number. */
export function unionOfAll(regions: readonly Region[]): Region {
  if (regions.length <= 1) return regions[0] ?? []
  const half = regions.length >> 1
  return union(unionOfAll(regions.slice(0, half)), unionOfAll(regions.slice(half)))
}

/** The side of the largest map that has an end, in clip units. Clipper is exact enough up to a few times as far. */
const NEAR = 2 ** 23

let isRelative = false

/** Within `act`, a result does not depend on which chunk its rings are in. Elsewhere it is rounded as stored edits expect. */
export function clippingRelative<Result>(act: () => Result): Result {
  const outer = isRelative
  isRelative = true
  try {
    return act()
  } finally {
    isRelative = outer
  }
}

/** What Clipper's coordinates count from. They stay above 0, because it rounds towards that. */
function originFor(value = 0): number {
  return isRelative || Math.abs(value) > 2 * NEAR ? Math.floor(value / CHUNK_UNITS) * CHUNK_UNITS - NEAR : 0
}

function execute(operation: ClipType, rule: FillRule, subject: Region, clip: Region): Region {
  guardIntersections()
  if (isMetered()) spend(workOf([...subject, ...clip]))
  const clipper = new Clipper64()
  clipper.preserveCollinear = false
  Object.assign(clipper, { _scanlineList: new Scanlines() })
  const first: Ring | undefined = subject[0] ?? clip[0]
  const [left, top] = [originFor(first?.[0]), originFor(first?.[1])]
  clipper.addPaths(toPaths(subject, left, top), PathType.Subject)
  clipper.addPaths(toPaths(clip, left, top), PathType.Clip)
  const solution: Paths64 = []
  if (!clipper.execute(operation, rule, solution)) {
    throw new TerrainError('clip-failed', 'Clipper could not resolve this shape. Move it slightly and try again.')
  }
  const region: Ring[] = []
  for (const path of solution) {
    const flat: number[] = []
    // Adding even 0 turns −0 into 0.
    for (const { x, y } of path) flat.push(x + left, y + top)
    const ring = cleanRing(flat)
    if (ring.length > 0) region.push(ring)
  }
  return region
}

/** Clipper stops at the height of every vertex, and there steps through all the edges that span it. */
function workOf(region: Region): number {
  const ends: number[] = []
  forEachEdge(region, (_ax, ay, _bx, by) => ends.push(2 * Math.min(ay, by) + 1, 2 * Math.max(ay, by)))
  let spanning = 0
  let steps = 0
  const sorted = Float64Array.from(ends).sort()
  sorted.forEach((end, i) => {
    spanning += end & 1 ? 1 : -1
    if (sorted[i + 1] >> 1 !== end >> 1) steps += spanning
  })
  return 24 + ends.length / 2 + steps / 5
}

function toPaths(region: Region, left: number, top: number): Paths64 {
  const paths: Paths64 = []
  for (const raw of region) {
    // The port compares vertices by identity, so it would not notice a repeated one.
    const ring = cleanRing(raw)
    const path: Path64 = []
    for (let i = 0; i < ring.length; i += 2) path.push({ x: ring[i] - left, y: ring[i + 1] - top })
    if (path.length > 0) paths.push(path)
  }
  return paths
}

let guarded = false

/** The port returns an input vertex as an intersection and later overwrites it, which corrupts the polygon. */
function guardIntersections(): void {
  if (guarded) return
  guarded = true
  const unguarded = InternalClipper.getIntersectPoint
  InternalClipper.getIntersectPoint = (a, b, c, d) => {
    const { ip, success } = unguarded(a, b, c, d)
    // It also truncates, which can put the point one unit beside an upright or level edge.
    return { ip: { x: c.x === d.x ? c.x : ip.x, y: c.y === d.y ? c.y : ip.y }, success }
  }
}

/** Stands in for the port's own sorted set, which sorts all of itself again at every insertion. */
class Scanlines {
  readonly #sorted: number[] = []

  add(y: number): void {
    const sorted = this.#sorted
    let at = sorted.length
    while (at > 0 && sorted[at - 1] > y) at--
    if (at > 0 && sorted[at - 1] === y) return
    for (let i = sorted.length; i > at; i--) sorted[i] = sorted[i - 1]
    sorted[at] = y
  }

  pollLast(): number | undefined {
    return this.#sorted.pop()
  }

  isEmpty(): boolean {
    return this.#sorted.length === 0
  }

  clear(): void {
    this.#sorted.length = 0
  }
}
