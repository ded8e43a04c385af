import { memoize } from '../../core/memoize.js'
import { groupsMeet } from '../groups.js'
import type { Collider, Engine } from '../rapier.js'
import { tagOf } from '../tags.js'
import type { Hull } from './hull.js'

/** Of Rapier's collision types, those of a body that is moved by position. By this half, ours are told from a user's. */
const BY_POSITION = 0x0f00

/** Who needs a collider to be marked. */
const usersOf = /* @__PURE__ */ memoize<Collider, [], Set<Sensing>>(() => new Set())

/**
 * Lets a character set off fixed sensors. Rapier skips a kinematic and a fixed collider unless one of them is marked for
 * such pairs. But a marked character also has contacts with walls, and a marked sensor also notices platforms. So the
 * mark is there only while the two are near, and on the side where it does no harm.
 */
export class Sensing {
  #marked: readonly Collider[] = []

  constructor(private readonly engine: Engine) {}

  /** `near` is what is around the place that it is going to. */
  update({ collider, skin }: Hull, near: readonly Collider[]): void {
    const sensors = near.filter(
      (other) =>
        other.isSensor() &&
        isFixed(other) &&
        tagOf(other) === 0 &&
        groupsMeet(collider.collisionGroups(), other.collisionGroups()),
    )
    if (sensors.length === 0) return this.stop()
    const { rapier, world } = this.engine
    const listens = (each: Collider) => !each.isSensor() && each.activeEvents() & rapier.ActiveEvents.COLLISION_EVENTS
    // Rapier 0.21 reports a contact across the gap that a character keeps.
    const seemsToTouch = world.integrationParameters.normalizedPredictionDistance * world.lengthUnit > skin / 2
    this.#mark(seemsToTouch && [collider, ...near.filter(isFixed)].some(listens) ? sensors : [collider])
  }

  /** Leaves the colliders as they were. */
  stop(): void {
    // A world that has been freed has no colliders.
    if (this.#marked.length > 0 && this.engine.world.colliders) this.#mark([])
  }

  #mark(wanted: readonly Collider[]): void {
    for (const each of wanted) {
      usersOf(each).add(this)
      this.#set(each, true)
    }
    for (const each of this.#marked) {
      if (wanted.includes(each)) continue
      usersOf(each).delete(this)
      if (usersOf(each).size === 0 && this.engine.world.getCollider(each.handle) === each) this.#set(each, false)
    }
    this.#marked = wanted
  }

  #set(collider: Collider, isMarked: boolean): void {
    const { KINEMATIC_FIXED } = this.engine.rapier.ActiveCollisionTypes
    const [now, mark] = [collider.activeCollisionTypes(), KINEMATIC_FIXED & BY_POSITION]
    const types = isMarked ? now | mark : now & ~mark
    if (types === now || (now & KINEMATIC_FIXED & ~mark) !== 0) return
    collider.setActiveCollisionTypes(types)
    // Rapier looks at a collider's pairs again when its groups have changed, but not when its types have.
    const groups = collider.collisionGroups()
    collider.setCollisionGroups(groups ^ 1)
    collider.setCollisionGroups(groups)
  }
}

function isFixed(collider: Collider): boolean {
  return collider.parent()?.isFixed() ?? true
}
