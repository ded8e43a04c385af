import { boundsTouch, type Bounds } from './bounds.js'
import { vertexKey } from './link.js'
import { measure } from './measure.js'
import { segmentDistance } from './point.js'
import { contains, rectangleRing, type Region, type Ring } from './ring.js'
import { cornersBetween, crossWindow, isInside, placeOnFrame, sidesBeyond } from './window.js'
import { ROUNDING } from '../units.js'

/** Rings with a number for each edge. Where `marks` is missing, all are 0. */
export interface Marked {
  readonly rings: Region
  readonly marks?: readonly ArrayLike<number>[]
}

/** Where an edge of the whole region crosses the window's frame. */
interface Gate {
  x: number
  y: number
  /** How far round the frame it is. */
  place: number
  ring: number
  edge: number
  entering: boolean
  /** The next gate along its ring. */
  next: Gate
}

/** A stretch of an outline through the window: its vertices between two gates, and the marks of its edges. */
interface Passage {
  vertices: number[]
  marks: number[]
  exit: Gate
}

/**
 * The part of a region inside a window, as a small region of its own. Clipper works on that, and `splice` puts the
 * result back. So an edit costs what it touches, however long the rings are that it meets.
 */
export class Excerpt implements Marked {
  readonly rings: Ring[] = []
  readonly marks: ArrayLike<number>[] = []
  /** The rings of the whole region that have an edge in the window. */
  readonly used = new Set<number>()
  readonly #gates = new Map<number, Gate>()
  /** Whether the window lies in land that has no edge across its frame. */
  #framed = false

  private constructor(
    private readonly whole: Marked,
    private readonly window: Bounds,
  ) {}

  /** `null` where a vertex lies on the frame, or two edges cross it in one place. */
  static of(whole: Marked, window: Bounds): Excerpt | null {
    const excerpt = new Excerpt(whole, window)
    return excerpt.#cut() ? excerpt : null
  }

  /** The rings that replace those that were `used`, or `null` if `result` is not the same along the frame. */
  splice(result: Marked): { rings: Ring[]; marks: Uint8Array[] } | null {
    const made = { rings: [] as Ring[], marks: [] as Uint8Array[] }
    const passages = new Map<Gate, Passage>()
    let framed = false
    for (let r = 0; r < result.rings.length; r++) {
      const ring = result.rings[r]
      const marks = result.marks?.[r]
      let inside = 0
      for (let i = 0; i < ring.length; i += 2) if (isInside(this.window, ring[i], ring[i + 1])) inside += 2
      if (inside === ring.length) {
        made.rings.push(ring)
        made.marks.push(marks ? Uint8Array.from(marks) : new Uint8Array(ring.length / 2))
      } else if (this.#framed && inside === 0 && ring.length === 8) framed = true
      else if (this.#readPassages(ring, marks, passages) !== inside) return null
    }
    const exits = new Set(Array.from(passages.values(), ({ exit }) => exit))
    if (framed !== this.#framed || passages.size + exits.size !== this.#gates.size) return null
    for (const first of passages.keys()) this.#stitch(first, passages, made)
    return made
  }

  #cut(): boolean {
    const { window, whole } = this
    const gates: Gate[] = []
    const around: Ring[] = []
    for (let r = 0; r < whole.rings.length; r++) {
      const ring = whole.rings[r]
      if (!boundsTouch(measure(ring), window)) continue
      const count = gates.length
      if (!this.#findGates(r, gates)) return false
      if (gates.length > count) this.used.add(r)
      else if (!isInside(window, ring[0], ring[1])) around.push(ring)
      else {
        this.used.add(r)
        this.#add(ring, whole.marks?.[r] ?? [])
      }
    }
    this.#framed = gates.length === 0 && contains(around, window.minX, window.minY)
    if (this.#framed) this.#add(rectangleRing(window), [])

    gates.sort((a, b) => a.place - b.place)
    const entryAfter = new Map<Gate, Gate>()
    for (let i = 0; i < gates.length; i++) {
      const following = gates[(i + 1) % gates.length]
      if (gates[i].place === following.place || gates[i].entering === following.entering) return false
      this.#gates.set(vertexKey(gates[i].x, gates[i].y), gates[i])
      if (following.entering) entryAfter.set(gates[i], following)
    }
    for (const first of entryAfter.values()) this.#close(first, entryAfter)
    return true
  }

  #add(ring: Ring, marks: ArrayLike<number>): void {
    this.rings.push(ring)
    this.marks.push(marks)
  }

  #findGates(r: number, gates: Gate[]): boolean {
    const { window } = this
    const ring = this.whole.rings[r]
    const first = gates.length
    let from = sidesBeyond(window, ring[0], ring[1])
    for (let i = 0; i < ring.length; i += 2) {
      const j = i + 2 === ring.length ? 0 : i + 2
      const [start, end] = [from, (from = sidesBeyond(window, ring[j], ring[j + 1]))]
      if (start & end) continue
      if (end === 0 && !isInside(window, ring[j], ring[j + 1])) return false
      if (start === end) continue
      const crossing = crossWindow(window, ring[i], ring[i + 1], ring[j], ring[j + 1])
      for (const entering of [true, false]) {
        if (!crossing || (entering ? start : end) === 0) continue
        const { x, y } = entering ? crossing.entry : crossing.exit
        const place = placeOnFrame(window, x, y)
        if (place < 0) return false
        gates.push({ x, y, place, ring: r, edge: i >> 1, entering, next: gates[0] })
      }
    }
    for (let i = first; i < gates.length; i++) gates[i].next = gates[i + 1 < gates.length ? i + 1 : first]
    return true
  }

  /** Makes a ring of passages and the stretches of the frame between them. */
  #close(first: Gate, entryAfter: Map<Gate, Gate>): void {
    const ring: number[] = []
    const marks: number[] = []
    let entry = first
    do {
      const exit = entry.next
      const source = this.whole.rings[entry.ring]
      const sourceMarks = this.whole.marks?.[entry.ring]
      ring.push(entry.x, entry.y)
      marks.push(sourceMarks?.[entry.edge] ?? 0)
      for (let edge = entry.edge; edge !== exit.edge;) {
        edge = (edge + 1) % (source.length / 2)
        ring.push(source[2 * edge], source[2 * edge + 1])
        marks.push(sourceMarks?.[edge] ?? 0)
      }
      entry = entryAfter.get(exit)!
      entryAfter.delete(exit)
      ring.push(exit.x, exit.y, ...cornersBetween(this.window, exit.place, entry.place))
      while (marks.length < ring.length / 2) marks.push(0)
    } while (entry !== first)
    this.#add(ring, marks)
  }

  /** Collects the passages of a ring of the result. Returns how many of its numbers they hold, or −1 if one is unsound. */
  #readPassages(ring: Ring, marks: ArrayLike<number> | undefined, passages: Map<Gate, Passage>): number {
    const gateAt = (i: number) => this.#gates.get(vertexKey(ring[i], ring[i + 1]))
    let held = 0
    for (let i = 0; i < ring.length; i += 2) {
      const entry = isInside(this.window, ring[i], ring[i + 1]) ? undefined : gateAt(i)
      if (!entry?.entering) continue
      const passage = { vertices: [] as number[], marks: [marks?.[i >> 1] ?? 0] }
      let j = (i + 2) % ring.length
      for (; isInside(this.window, ring[j], ring[j + 1]); j = (j + 2) % ring.length) {
        passage.vertices.push(ring[j], ring[j + 1])
        passage.marks.push(marks?.[j >> 1] ?? 0)
      }
      const exit = gateAt(j)
      if (!exit || exit.entering || passages.has(entry) || !this.#fits(entry, passage.vertices, exit)) return -1
      passages.set(entry, { vertices: passage.vertices, marks: passage.marks, exit })
      held += passage.vertices.length
    }
    return held
  }

  /** Gates are left out of the spliced ring, which is sound only where the passage begins and ends on their edges. */
  #fits(entry: Gate, vertices: number[], exit: Gate): boolean {
    const liesOn = ({ ring: r, edge }: Gate, at: number) => {
      const ring = this.whole.rings[r]
      const j = (2 * edge + 2) % ring.length
      const gap = segmentDistance(
        vertices[at],
        vertices[at + 1],
        ring[2 * edge],
        ring[2 * edge + 1],
        ring[j],
        ring[j + 1],
      )
      return gap <= ROUNDING
    }
    if (vertices.length === 0) return entry.ring === exit.ring && entry.edge === exit.edge
    return liesOn(entry, 0) && liesOn(exit, vertices.length - 2)
  }

  /** Makes a ring of passages and the stretches of the old rings between them. */
  #stitch(first: Gate, passages: Map<Gate, Passage>, made: { rings: Ring[]; marks: Uint8Array[] }): void {
    const ring: number[] = []
    const marks: number[] = []
    let entry = first
    do {
      const passage = passages.get(entry)!
      passages.delete(entry)
      for (const value of passage.vertices) ring.push(value)
      for (const mark of passage.marks) marks.push(mark)
      entry = passage.exit.next
      const source = this.whole.rings[entry.ring]
      const sourceMarks = this.whole.marks?.[entry.ring]
      for (let edge = passage.exit.edge; ; marks.push(sourceMarks ? sourceMarks[edge] : 0)) {
        if (2 * ++edge === source.length) edge = 0
        ring.push(source[2 * edge], source[2 * edge + 1])
        if (edge === entry.edge) break
      }
    } while (entry !== first)
    // The first mark is of the edge that ends at the first vertex.
    marks.push(marks.shift()!)
    made.rings.push(ring.slice())
    made.marks.push(new Uint8Array(marks))
  }
}
