import type { Point } from '../../core/geometry/point.js'
import { fromUpright, isPlainUp, toUpright } from '../../core/geometry/upright.js'
import type { Contact } from '../bodies/bodyContact.js'
import type { Bump, Sweeper } from './Sweeper.js'

/** A sweeper as its character sees it: x runs to its right, and y along its up. */
export type UprightSweeper = Pick<Sweeper, 'at' | 'hull' | 'bumps' | 'pinned' | 'stillTouches' | 'probe'> & {
  move(by: Point): Bump | null
}

export function upright(sweeper: Sweeper): UprightSweeper {
  return isPlainUp(sweeper.hull.up) ? sweeper : new TurnedSweeper(sweeper)
}

export function turnedBump(bump: Bump, turn: (point: Point) => Point): Bump {
  const { normal, point, opposite } = bump
  return { ...bump, normal: turn(normal), point: turn(point), opposite: opposite && turnedBump(opposite, turn) }
}

class TurnedSweeper implements UprightSweeper {
  readonly hull
  /** So that going back to a place is exact, and one that stands does not creep. */
  readonly #places = new Map<Point, Point>()

  constructor(private readonly sweeper: Sweeper) {
    this.hull = sweeper.hull
  }

  get at(): Point {
    const place = this.#own(this.sweeper.at)
    this.#places.set(place, this.sweeper.at)
    return place
  }

  set at(place: Point) {
    this.sweeper.at = this.#places.get(place) ?? this.#world(place)
  }

  get bumps(): Bump[] {
    return this.sweeper.bumps.map((bump) => turnedBump(bump, this.#own))
  }

  move(by: Point): Bump | null {
    const bump = this.sweeper.move(this.#world(by))
    return bump && turnedBump(bump, this.#own)
  }

  pinned(bump: Bump): Bump {
    return turnedBump(this.sweeper.pinned(turnedBump(bump, this.#world)), this.#own)
  }

  stillTouches(bump: Bump): boolean {
    return this.sweeper.stillTouches(turnedBump(bump, this.#world))
  }

  probe(from: Point, depth: number): Contact | null {
    const contact = this.sweeper.probe(this.#world(from), depth)
    return contact && { ...contact, point: this.#own(contact.point), normal: this.#own(contact.normal) }
  }

  readonly #own = (point: Point) => toUpright(this.hull.up, point)
  readonly #world = (point: Point) => fromUpright(this.hull.up, point)
}
