import type { Point } from '../../core/geometry/point.js'
import type { Collider, Engine } from '../rapier.js'
import { tagOf } from '../tags.js'
import { meets, type Hull } from './hull.js'
import { Obstacle } from './Obstacle.js'

/** In radii a second. What comes faster is taken to have jumped. */
const FASTEST = 120

/** The colliders around a character, in one step. All is in world units. */
export class Vicinity {
  /** How far off something may be, and yet get to the character in this step. */
  readonly reach: number
  #last?: { at: Point; colliders: Collider[] }

  /** `canPush` is asked of the user's kinematic colliders. */
  constructor(
    readonly engine: Engine,
    readonly hull: Hull,
    private readonly seconds: number,
    private readonly canPush: (collider: Collider) => boolean,
  ) {
    this.reach = hull.radius * Math.max(2, FASTEST * seconds)
  }

  /** Those within reach of a character whose centre is `at`, and some more. Its own are left out. */
  colliders(at: Point): Collider[] {
    if (this.#last?.at === at) return this.#last.colliders
    const { collider, center, radius, halfSpine } = this.hull
    const [body, half] = [collider.parent(), radius + halfSpine + this.reach]
    const colliders: Collider[] = []
    this.engine.world.collidersWithAabbIntersectingAabb(
      { x: at.x, y: at.y, z: center.z },
      { x: half, y: half, z: radius },
      (other: Collider | null) => {
        if (other && other.parent() !== body) colliders.push(other)
        return true
      },
    )
    this.#last = { at, colliders }
    return colliders
  }

  obstacles(at: Point): Obstacle[] {
    return this.colliders(at)
      .filter((other) => this.isObstacle(other))
      .map((other) => new Obstacle(this.engine.rapier, other, this.hull, this.seconds))
  }

  /** Land and debris are not, because the model keeps a character out of those. Nor is what gives way by itself. */
  isObstacle(other: Collider): boolean {
    const body = other.parent()
    if (tagOf(other) > 0 || body === this.hull.collider.parent() || body?.isDynamic()) return false
    return meets(this.hull, other) && (!body?.isKinematic() || this.canPush(other))
  }
}
