import { boundsHold, type Bounds } from '../../core/geometry/bounds.js'
import type { Point } from '../../core/geometry/point.js'
import { isAlive, type Body, type World } from '../rapier.js'
import { reachOf } from './Silhouette.js'

/** A dynamic body, and where it was when the step ended. */
export interface Sighting {
  readonly body: Body
  readonly at: Point
  reach?: number
}

/** Where the dynamic bodies are after a step. Rapier is asked once, if at all, however many terrains want to know. */
export class Census {
  #awake?: Sighting[]
  #all?: Sighting[]

  constructor(private readonly world: World) {}

  forget(): void {
    this.#awake = this.#all = undefined
  }

  /** The bodies that are awake, and have their origin within `bounds`. */
  awakeIn(bounds: Bounds): Sighting[] {
    return this.#list(false).filter(({ body, at }) => boundsHold(bounds, at) && isAlive(this.world, body))
  }

  /** The bodies that may reach into `bounds`. */
  near(bounds: Bounds, alsoAsleep: boolean): Sighting[] {
    const { minX, minY, maxX, maxY } = bounds
    return this.#list(alsoAsleep).filter((sighting) => {
      const { body, at } = sighting
      const reach = (sighting.reach ??= isAlive(this.world, body) ? reachOf(body) : 0)
      return Math.max(minX - at.x, at.x - maxX, minY - at.y, at.y - maxY) <= reach && isAlive(this.world, body)
    })
  }

  #list(alsoAsleep: boolean): Sighting[] {
    return alsoAsleep
      ? (this.#all ??= this.#sight('forEachRigidBody'))
      : (this.#awake ??= this.#sight('forEachActiveRigidBody'))
  }

  #sight(forEach: 'forEachRigidBody' | 'forEachActiveRigidBody'): Sighting[] {
    const bodies: Body[] = []
    this.world[forEach]((body) => bodies.push(body))
    return bodies
      .filter((body) => body?.isDynamic() && body.isEnabled())
      .map((body) => ({ body, at: body.translation() }))
  }
}
