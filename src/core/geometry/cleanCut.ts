// Nearly every blast crosses the outlines cleanly, in a few places. Its result is then those outlines and its own, joined
// at the crossings, and needs no sweep over all their vertices. Whatever is in doubt is left to Clipper.
import { spend } from '../work.js'
import { boundsTouch, padBounds, segmentNear, type Bounds } from './bounds.js'
import { Draft } from './Draft.js'
import { measure } from './measure.js'
import { length, side } from './point.js'
import type { Reworked, Rings } from './rework.js'
import { contains, regionBounds, type Region, type Ring } from './ring.js'

/** Each edge near the cut is tried against each of the cutter's, which past these numbers is slower than a sweep. */
const MOST = { cutterVertices: 96, crossings: 48 }

/** In clip units. Rounding a crossing could take it past a vertex, or another crossing, that is any nearer. */
const CLEARANCE = 1

interface Crossing {
  x: number
  y: number
  ring: number
  /** Where it is along the ring, and along the cutter: an edge's number, and the fraction of that. */
  place: number
  cutterPlace: number
  /** Whether the ring goes into the cutter here. */
  entering: boolean
  /** The next along the ring, and the one before along the cutter. */
  next?: Crossing
  previous?: Crossing
}

/** Takes one outer ring out of a region. Edges keep their marks, and the cutter's get `mark`. It is `null` where in doubt. */
export function cleanCut(rings: Region, marks: readonly Uint8Array[], cutter: Ring, mark: number): Reworked | null {
  if (cutter.length > 2 * MOST.cutterVertices) return null
  const reach = padBounds(regionBounds([cutter]), CLEARANCE)
  const [kept, made]: Rings[] = [
    { rings: [], marks: [] },
    { rings: [], marks: [] },
  ]
  const crossings: Crossing[] = []
  spend(24 + rings.length / 16 + cutter.length / 2)
  for (let r = 0; r < rings.length; r++) {
    const ring = rings[r]
    const first = crossings.length
    if (boundsTouch(measure(ring), reach)) {
      if (!findCrossings(ring, r, cutter, reach, crossings)) return null
      if (crossings.length > first) {
        if (!link(crossings.slice(first), 'place', 'next')) return null
        continue
      }
      if (contains([cutter], ring[0], ring[1])) continue
    }
    kept.rings.push(ring)
    kept.marks.push(marks[r])
  }
  if (!link(crossings, 'cutterPlace', 'previous')) return null
  if (crossings.length === 0 && contains(rings, cutter[0], cutter[1])) {
    made.rings.push(cutter.map((_, i) => cutter[cutter.length - 2 - i + 2 * (i & 1)]))
    made.marks.push(new Uint8Array(cutter.length / 2).fill(mark))
  }
  for (const exit of crossings) if (!exit.entering && exit.next) follow(exit, { rings, marks }, cutter, mark, made)
  return { kept, made }
}

/** Returns whether all are clear. */
function findCrossings(ring: Ring, r: number, cutter: Ring, reach: Bounds, crossings: Crossing[]): boolean {
  let near = 0
  for (let i = 0; i < ring.length; i += 2) {
    const j = i + 2 === ring.length ? 0 : i + 2
    const ax = ring[i]
    const ay = ring[i + 1]
    const bx = ring[j]
    const by = ring[j + 1]
    if (!segmentNear(reach, ax, ay, bx, by)) continue
    near++
    const minY = Math.min(ay, by) - CLEARANCE
    const maxY = Math.max(ay, by) + CLEARANCE
    for (let k = cutter.length - 2, l = 0; l < cutter.length; k = l, l += 2) {
      const cy = cutter[k + 1]
      const dy = cutter[l + 1]
      if (cy < minY ? dy < minY : cy > maxY && dy > maxY) continue
      const cx = cutter[k]
      const dx = cutter[l]
      if (Math.max(cx, dx) + CLEARANCE < Math.min(ax, bx) || Math.min(cx, dx) - CLEARANCE > Math.max(ax, bx)) continue
      const a = side(cx, cy, dx, dy, ax, ay)
      const b = side(cx, cy, dx, dy, bx, by)
      const c = side(ax, ay, bx, by, cx, cy)
      const d = side(ax, ay, bx, by, dx, dy)
      const endsClear = Math.min(Math.abs(a), Math.abs(b)) > CLEARANCE * length(dx - cx, dy - cy)
      const cornersClear = Math.min(Math.abs(c), Math.abs(d)) > CLEARANCE * length(bx - ax, by - ay)
      if ((endsClear && a > 0 === b > 0) || (cornersClear && c > 0 === d > 0)) continue
      if (!endsClear || !cornersClear || crossings.length === MOST.crossings) return false
      // Along the cutter's edge, so that the chunks on both sides of a seam round it alike.
      const share = c / (c - d)
      const x = ax === bx ? ax : Math.round(cx + (dx - cx) * share) | 0
      const y = ay === by ? ay : Math.round(cy + (dy - cy) * share) | 0
      crossings.push({
        x,
        y,
        ring: r,
        place: i / 2 + a / (a - b),
        cutterPlace: k / 2 + share,
        entering: a < 0,
        next: undefined,
        previous: undefined,
      })
    }
  }
  spend(ring.length / 64 + near / 2)
  return true
}

/** Gives each crossing its neighbour along one outline. Returns whether they go in and out by turns, and lie apart. */
function link(crossings: Crossing[], place: 'place' | 'cutterPlace', neighbour: 'next' | 'previous'): boolean {
  crossings.sort((a, b) => (neighbour === 'next' ? a[place] - b[place] : b[place] - a[place]))
  return crossings.every((crossing, i) => {
    const other = (crossing[neighbour] = crossings[(i + 1) % crossings.length])
    return other.entering !== crossing.entering && length(other.x - crossing.x, other.y - crossing.y) > 3 * CLEARANCE
  })
}

const drafts = { ring: /* @__PURE__ */ new Draft(), marks: /* @__PURE__ */ new Draft() }

/** Makes a ring: along the old outline until that enters the cutter, and back along the cutter to where one comes out. */
function follow(
  first: Crossing,
  old: { rings: Region; marks: readonly Uint8Array[] },
  cutter: Ring,
  mark: number,
  made: Rings,
) {
  const { ring, marks } = drafts
  ring.begin()
  marks.begin()
  const corners = cutter.length / 2
  for (let exit = first, entry = exit.next; entry; exit = entry.previous!, entry = exit.next) {
    exit.next = undefined
    const [source, sourceMarks] = [old.rings[exit.ring], old.marks[exit.ring]]
    const count = sourceMarks.length
    ring.addPair(exit.x, exit.y)
    marks.add(sourceMarks[Math.floor(exit.place)])
    const last = Math.floor(entry.place) + (entry.place < exit.place ? count : 0)
    for (let vertex = Math.floor(exit.place) + 1; vertex <= last; vertex++) {
      const at = vertex < count ? vertex : vertex - count
      ring.addPair(source[2 * at], source[2 * at + 1])
      marks.add(sourceMarks[at])
    }
    ring.addPair(entry.x, entry.y)
    marks.add(mark)
    const [from, to] = [entry.cutterPlace, entry.previous!.cutterPlace]
    for (let corner = Math.floor(from) + (from < to ? corners : 0); corner > Math.floor(to); corner--) {
      ring.addPair(cutter[2 * (corner % corners)], cutter[2 * (corner % corners) + 1])
      marks.add(mark)
    }
  }
  made.rings.push(ring.finish())
  made.marks.push(new Uint8Array(marks.finish()))
}
