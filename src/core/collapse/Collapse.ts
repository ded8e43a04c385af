import { attemptEdit, IRRESISTIBLE } from '../edit/attemptEdit.js'
import type { Transition } from '../edit/change.js'
import { boundsTouch, joinBounds, padBounds, type Bounds } from '../geometry/bounds.js'
import { positive } from '../geometry/clip.js'
import { regionBounds } from '../geometry/ring.js'
import type { Model } from '../Model.js'
import { CHUNK_UNITS, UNITS } from '../units.js'
import { disturbanceOf, explore, type Disturbance } from './disturbance.js'
import { NeckAtlas } from './NeckAtlas.js'
import { findOverloads, type Overload } from './overloads.js'
import { breakAlong, type Line } from './roughLine.js'

/** Necks that are about to break. */
export interface Fracture {
  /** In whole clip units. Each has the part that will fall on its land side. */
  readonly lines: readonly Line[]
  /** Of that part, in px². */
  readonly area: number
  /** In ticks. */
  age: number
}

/** A disturbance that waits, and how often its search has run out of work. */
export interface Suspicion extends Disturbance {
  tries: number
}

/** What a tick may spend on chunks that are new to a search, and the tries after which what is unfinished counts as held. */
const SEARCH = { work: 50_000, tries: 24, perTick: 4 }

/** A larger disturbance is looked at in squares of this side. */
const SQUARE = 3 * CHUNK_UNITS

/** Lines this near each other are the same neck. */
const SAME = 12 * UNITS

/**
 * Finds what is too heavy for its necks, lets it crack, and breaks it off. A search that runs out of work starts again in the next tick
 * with more, and finds the atlas ready as far as it came. So nothing but the suspicions need be saved.
 */
export class Collapse {
  suspicions: Suspicion[] = []
  fractures: Fracture[] = []
  readonly #atlas: NeckAtlas

  /** `onCrack` hears of each new fracture. `delay` is in ticks. */
  constructor(
    private readonly model: Model,
    public delay: number,
    private readonly onCrack: (fracture: Fracture) => void,
  ) {
    this.#atlas = new NeckAtlas(model.state.land, model.state.rules)
  }

  get isBusy(): boolean {
    return this.suspicions.length + this.fractures.length > 0
  }

  /** Hears each transition of the land. */
  follow(transition: Transition): void {
    const { kind, by } = transition.change
    const disturbance = by !== 'collapse' && disturbanceOf(transition, this.#atlas)
    if (!disturbance) return
    this.#suspect(disturbance)
    // It may be a prop.
    if (kind === 'fill')
      for (const { lines } of this.fractures) this.#suspect({ bounds: boundsOf(lines[0]), isFarReaching: false })
  }

  /** Returns the break that the land must now make, if there is one. */
  tick(): Transition | undefined {
    this.#atlas.standOn(this.model.state.land)
    for (const fracture of this.fractures) fracture.age++
    const due = this.fractures.find(({ age }) => age >= this.delay)
    if (due) return this.#break(due)
    for (let count = SEARCH.perTick; count > 0 && this.suspicions.length > 0; count--) {
      const suspicion = this.suspicions.shift()!
      const tries = suspicion.tries + 1
      const { webs, left } = explore(this.#atlas, suspicion, tries * SEARCH.work)
      if (left === 0 && tries < SEARCH.tries) return void this.suspicions.unshift({ ...suspicion, tries })
      if (this.#judge(suspicion.bounds, findOverloads(webs)) || tries > 1 || left < SEARCH.work / 2) return
    }
  }

  #suspect({ bounds, isFarReaching }: Disturbance): void {
    const fits = ({ minX, minY, maxX, maxY }: Bounds) => Math.max(maxX - minX, maxY - minY) <= SQUARE
    const other = this.suspicions.findLast(
      (each) =>
        each.tries === 0 &&
        isWithin(padBounds(each.bounds, 4 * UNITS), bounds) &&
        fits(joinBounds(each.bounds, bounds)),
    )
    if (other)
      Object.assign(other, {
        bounds: joinBounds(other.bounds, bounds),
        isFarReaching: isFarReaching || other.isFarReaching,
      })
    else for (const square of squaresOf(bounds)) this.suspicions.push({ bounds: square, isFarReaching, tries: 0 })
  }

  /** Brings the fractures at a place up to date. Returns whether that took a carve to find out. */
  #judge(bounds: Bounds, overloads: readonly Overload[]): boolean {
    const former = this.fractures
    const found = overloads.map((overload) => ({ overload, lines: linesOf(overload) }))
    this.fractures = former.filter(
      ({ lines }) => !boundsTouch(boundsOf(lines[0]), bounds) && !found.some((each) => share(each.lines, lines)),
    )
    let hasCarved = false
    for (const { overload, lines } of found) {
      const same = former.find((each) => share(each.lines, lines))
      hasCarved ||= !same
      const area = same ? overload.area : this.#attempt(overload)?.area
      if (area === undefined) continue
      this.fractures.push({ lines, area, age: same?.age ?? 0 })
      if (!same) this.onCrack(this.fractures.at(-1)!)
    }
    return hasCarved
  }

  /** The land may have changed since it began to crack. */
  #break(fracture: Fracture): Transition | undefined {
    this.fractures = this.fractures.filter((other) => other !== fracture)
    const place = { bounds: boundsOf(fracture.lines[0]), isFarReaching: false }
    const overloads = findOverloads(explore(this.#atlas, place, SEARCH.tries * SEARCH.work).webs)
    const overload = overloads.find((each) => share(linesOf(each), fracture.lines))
    if (overloads.length > (overload ? 1 : 0)) this.#suspect(place)
    const transition = overload && this.#attempt(overload)?.transition
    if (transition)
      for (const line of linesOf(overload))
        this.#suspect({ bounds: padBounds(boundsOf(line), 6 * UNITS), isFarReaching: true })
    return transition
  }

  /** The survey does not see holes deep inside a part, and the carve does. */
  #attempt(overload: Overload): { transition: Transition; area: number } | undefined {
    const rings = positive(linesOf(overload).map(breakAlong))
    const transition = attemptEdit(this.model.state, 'collapse', IRRESISTIBLE, rings)
    const area = transition?.change.islands.reduce((sum, island) => sum + island.area, 0) ?? 0
    if (transition && (area + transition.change.area) * overload.strain > overload.area) return { transition, area }
  }
}

function linesOf({ necks }: Overload): Line[] {
  const whole = ({ x, y }: { x: number; y: number }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 })
  return necks.map(({ here, there }) => [whole(here), whole(there)])
}

function boundsOf([from, to]: Line): Bounds {
  return regionBounds([[from.x, from.y, to.x, to.y]])
}

function share(some: readonly Line[], others: readonly Line[]): boolean {
  return some.some((line) => others.some((other) => boundsTouch(padBounds(boundsOf(line), SAME), boundsOf(other))))
}

function isWithin(outer: Bounds, inner: Bounds): boolean {
  return inner.minX >= outer.minX && inner.maxX <= outer.maxX && inner.minY >= outer.minY && inner.maxY <= outer.maxY
}

function squaresOf({ minX, minY, maxX, maxY }: Bounds): Bounds[] {
  const squares: Bounds[] = []
  for (let y = minY; y <= maxY; y += SQUARE)
    for (let x = minX; x <= maxX; x += SQUARE)
      squares.push({ minX: x, minY: y, maxX: Math.min(maxX, x + SQUARE), maxY: Math.min(maxY, y + SQUARE) })
  return squares
}
