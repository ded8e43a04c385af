import { length, type Point } from '../../core/geometry/point.js'
import type { Hull } from '../../physics/character/hull.js'
import type { Body, Collider } from '../../physics/rapier.js'

/** Within 45° of straight up. From under what is farther aside, a swimmer slides out. */
const OVERHEAD = 0.7

/** A character among others, and who gives way to whom. Mostly nobody does, and each is a wall to the rest. */
export class Company {
  /** 1 if an obstacle pushed it in its last step, 2 if a character of rank 1 did, and so on. */
  #rank = Infinity
  /** `ground` is `null` on a collider with no body. */
  #state?: { body: Body; center: Point; up: Point; ground: Body | null | undefined; swims: boolean }

  /** `find` gives that of another character's body. */
  constructor(private readonly find: (body: Body) => Company | undefined) {}

  /** As a step begins. */
  place(body: Body, { center, up }: Hull, ground: Body | null | undefined, swims: boolean): void {
    this.#state = { body, center, up, ground, swims }
  }

  /** As a step ends. */
  pushedBy(colliders: readonly Collider[]): void {
    const ranks = colliders.map((collider) => {
      const other = this.#ownerOf(collider)
      return other && !other.#lifts(this) ? other.#rank : 0
    })
    this.#rank = 1 + Math.min(...ranks)
  }

  /** Whether it swims, and this is a character on its head, which has to come up with it. */
  lifts(collider: Collider): boolean {
    const other = this.#state?.swims && this.#ownerOf(collider)
    return other ? this.#lifts(other) : false
  }

  /** Whether this is a character that will give way, should it be pushed into that. */
  outranks(collider: Collider): boolean {
    const other = this.#ownerOf(collider)
    return other !== undefined && !other.#pushes(this)
  }

  /** Whether this is no character, or one that it gives way to. */
  yieldsTo(collider: Collider): boolean {
    return !this.outranks(collider)
  }

  #ownerOf(collider: Collider): Company | undefined {
    const body = collider.parent()
    return body?.isKinematic() ? this.find(body) : undefined
  }

  #lifts(other: Company): boolean {
    const [lower, upper] = [this.#state, other.#state]
    if (!lower?.swims || !upper) return false
    if (upper.ground !== undefined) return upper.ground === lower.body
    const [x, y] = [upper.center.x - lower.center.x, upper.center.y - lower.center.y]
    return x * lower.up.x + y * lower.up.y > OVERHEAD * length(x, y)
  }

  /** One that is pushed passes that on, but never back, and not to the one that it stands on. */
  #pushes(other: Company): boolean {
    if (this.#lifts(other)) return true
    return this.#rank < other.#rank && this.#state?.ground !== other.#state?.body && !other.#lifts(this)
  }
}
