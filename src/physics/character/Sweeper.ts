import { length, type Point } from '../../core/geometry/point.js'
import { isPlainUp, toUpright } from '../../core/geometry/upright.js'
import { memoize } from '../../core/memoize.js'
import { unit } from '../../core/query/hit.js'
import { castBall, type Contact } from '../bodies/bodyContact.js'
import type { Body, Collider, Engine, World } from '../rapier.js'
import { meets, rotationTo, type Hull } from './hull.js'

/** What a move ran into. */
export interface Bump {
  collider: Collider
  /** Of length 1, away from the collider. */
  normal: Point
  point: Point
  /** The collider's, which may be gone by the next step. */
  friction: number
  /** The share of the move that was not made. */
  left: number
  /** The other side, where it is wedged between two. */
  opposite?: Bump
}

/** Whether a character goes through a collider. */
export type Passes = (collider: Collider) => boolean

// Its own sliding works in three dimensions, slows down on slopes and creeps on them, so it only ever moves to the first contact.
const controllerOf = /* @__PURE__ */ memoize((_: World['bodies'], world: World) => {
  const controller = world.createCharacterController(0.01)
  controller.setSlideEnabled(false)
  controller.disableSnapToGround()
  return controller
})

/** Moves a character's collider through one step, a straight line at a time, with Rapier's character controller. */
export class Sweeper {
  /** The collider's centre. */
  at: Point
  readonly start: Point & { z: number }
  /** All that it has run into. */
  readonly bumps: Bump[] = []
  #hasMoved = false

  constructor(
    private readonly engine: Engine,
    readonly hull: Hull,
    private readonly passes: Passes,
  ) {
    this.at = this.start = hull.center
  }

  /** Goes as far as it can, and returns what stopped it. This move also goes `through` a body, and what `passes`. */
  move(by: Point, through?: Body, passes?: Passes): Bump | null {
    const distance = length(by.x, by.y)
    // The controller ignores less.
    if (distance < 2e-5) return null
    const { collider, skin, halfSpine, up } = this.hull
    // Its body turns only in the coming step.
    if (!this.#hasMoved && halfSpine > 0 && !isPlainUp(up)) collider.setRotation(rotationTo(up))
    // Exactly in the plane of a polyline, Rapier's sweeps find walls that are not there.
    collider.setTranslation({ x: this.at.x, y: this.at.y, z: this.start.z + skin })
    this.#hasMoved = true
    // Rapier cannot be asked about a collider during a sweep, so one that turns out not to count means another sweep.
    const passed: Collider[] = []
    let hit = this.#sweep(by, through, passed)
    while (hit?.collider && (!this.#stops(hit.collider) || passes?.(hit.collider))) {
      passed.push(hit.collider)
      hit = this.#sweep(by, through, passed)
    }
    const share = hit ? Math.min(1, hit.toi / distance) : 1
    this.at = { x: this.at.x + by.x * share, y: this.at.y + by.y * share }
    if (!hit?.collider) return null
    const { x, y } = hit.normal1
    const normal = length(x, y) > 1e-3 ? this.#exactNormal(hit.collider, hit.witness1, unit(x, y)) : unit(-by.x, -by.y)
    const bump = {
      collider: hit.collider,
      normal,
      point: hit.witness1,
      friction: hit.collider.friction(),
      left: 1 - share,
    }
    this.bumps.push(bump)
    return bump
  }

  /** The same with its point exactly on the collider, which a sweep's is not on a round one. */
  pinned(bump: Bump): Bump {
    const { x, y } = bump.point
    const point = bump.collider.projectPoint({ x, y, z: this.start.z }, false)?.point ?? bump.point
    return { ...bump, point, opposite: bump.opposite && this.pinned(bump.opposite) }
  }

  /** Whether what it touched is still there. It is far cheaper than a move, and wakes nothing. */
  stillTouches({ collider, point, opposite }: Bump): boolean {
    const { radius, halfSpine, skin } = this.hull
    if (this.engine.world.getCollider(collider.handle) !== collider || !this.#stops(collider)) return false
    const now = collider.projectPoint({ x: point.x, y: point.y, z: this.start.z }, false)?.point
    if (!now || length(now.x - point.x, now.y - point.y) > skin / 2) return false
    const { x, y } = toUpright(this.hull.up, { x: now.x - this.at.x, y: now.y - this.at.y })
    const isNear = length(x, Math.max(0, Math.abs(y) - halfSpine)) < radius + 3 * skin
    return isNear && (!opposite || this.stillTouches(opposite))
  }

  /** Backs out of a dynamic body that it is well inside. Rapier would push that away instead, also through a floor. */
  backOutOf(other: Collider): void {
    const body = other.parent()
    if (!body?.isDynamic()) return
    const { collider, radius } = this.hull
    const place = { x: this.at.x, y: this.at.y, z: this.start.z }
    const contact = other.contactShape(collider.shape, place, collider.rotation(), 0)
    if (!contact || contact.distance > -radius / 8) return
    this.move({ x: -contact.normal1.x * contact.distance, y: -contact.normal1.y * contact.distance }, body)
  }

  /** What a small ball meets on its way down from a point. */
  probe({ x, y }: Point, depth: number): Contact | null {
    const { collider, skin, up } = this.hull
    const accepts = (other: Collider) => other.parent() !== collider.parent() && this.#stops(other)
    return castBall(
      this.engine,
      { x, y, z: this.start.z },
      { x: x - up.x * depth, y: y - up.y * depth },
      skin,
      collider.collisionGroups(),
      accepts,
    )
  }

  /** Puts the collider back, for Rapier's step to move. */
  finish(): void {
    if (this.#hasMoved) this.hull.collider.setTranslation(this.start)
  }

  #sweep(by: Point, through: Body | undefined, passed: readonly Collider[]) {
    const { world, rapier } = this.engine
    const { collider, skin } = this.hull
    const controller = controllerOf(world.bodies, world)
    controller.setOffset(skin)
    const accepts = (other: Collider) => (!through || other.parent() !== through) && !passed.includes(other)
    controller.computeColliderMovement(
      collider,
      { x: by.x, y: by.y, z: 0 },
      rapier.QueryFilterFlags.EXCLUDE_SENSORS,
      collider.collisionGroups(),
      through || passed.length > 0 ? accepts : undefined,
    )
    return controller.numComputedCollisions() > 0 ? controller.computedCollision(0) : null
  }

  #stops(other: Collider): boolean {
    return meets(this.hull, other) && !this.passes(other)
  }

  /** A sweep's normal is off by degrees, and a projection's is not. */
  #exactNormal(collider: Collider, contact: Point, rough: Point): Point {
    const reach = this.hull.radius / 2
    const from = { x: contact.x + rough.x * reach, y: contact.y + rough.y * reach, z: this.start.z }
    const { point } = collider.projectPoint(from, false) ?? { point: contact }
    const normal = unit(from.x - point.x, from.y - point.y)
    return normal.x * rough.x + normal.y * rough.y > 0.5 ? normal : rough
  }
}
