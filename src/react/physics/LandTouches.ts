import type {
  CollisionEnterHandler,
  CollisionEnterPayload,
  CollisionExitHandler,
  CollisionExitPayload,
  CollisionTarget,
} from '@react-three/rapier'
import type { Object3D } from 'three'
import { runAll } from '../../core/Emitter.js'
import { collidersOf, type Body, type Collider, type World } from '../../physics/rapier.js'

/** They are read at each event. */
export interface TouchHandlers {
  onCollisionEnter?: CollisionEnterHandler
  onCollisionExit?: CollisionExitHandler
}

/**
 * Tells a terrain's handlers of its land as if that were one collider. Rapier reports each chunk, and @react-three/rapier
 * repeats that for each triangle, and drops the exit from a collider that has been removed.
 */
export class LandTouches {
  /** What touches the land, by its collider's handle, and the event that said so. */
  readonly #touches = new Map<number, CollisionExitPayload>()
  #body: Body | null = null
  /** Whether the body is another than at the last step. */
  #isNew = false
  #left: CollisionExitPayload[] = []

  constructor(
    private readonly world: World,
    private readonly object: Object3D,
    private readonly handlers: TouchHandlers,
    private readonly describe: (collider: Collider) => CollisionTarget,
  ) {}

  /** Whether it has no body, and nothing more to tell. */
  get isOver(): boolean {
    return !this.#body && this.#touches.size === 0
  }

  /** For the books of @react-three/rapier. */
  readonly events: TouchHandlers = {
    onCollisionEnter: (event) => this.#enter(event),
    onCollisionExit: ({ other: { collider } }) => {
      if (!this.#touches.has(collider.handle) || this.#isTouching(collider)) return
      this.#leave(collider.handle)
      this.#tellExits()
    },
  }

  setBody(body: Body | null): void {
    this.#body = body
    this.#isNew = true
  }

  afterStep(): void {
    const isNew = this.#isNew
    if (this.#isHeard) this.#touches.forEach(this.#check)
    else if (this.#touches.size > 0) this.#touches.clear()
    this.#isNew = false
    if (this.#left.length > 0) this.#tellExits()
    if (isNew && this.#isHeard) this.#findTouches()
  }

  get #isHeard(): boolean {
    return Boolean(this.handlers.onCollisionEnter ?? this.handlers.onCollisionExit)
  }

  #enter(event: CollisionEnterPayload): void {
    const { target, other } = event
    if (!this.#isHeard || this.#touches.has(other.collider.handle)) return
    this.#touches.set(other.collider.handle, payloadOf(target, other))
    this.handlers.onCollisionEnter?.(event)
  }

  readonly #check = ({ other }: CollisionExitPayload, handle: number) => {
    // A change to the land wakes what it touches, so a body that sleeps on is where it was.
    if (!this.#isNew && this.world.getCollider(handle) === other.collider && other.rigidBody?.isSleeping()) return
    const collider = this.#find(other)
    if (!collider || !this.#isTouching(collider)) this.#leave(handle)
    else if (collider !== other.collider) this.#touches.get(handle)!.other = this.describe(collider)
  }

  /** The world's own object for a collider, which is another once the world has been restored. `null` if it is gone. */
  #find({ collider: { handle }, rigidBodyObject }: CollisionTarget): Collider | null {
    const collider = this.world.getCollider(handle)
    // The look-up ignores the generation in a handle, and a new world gives out the same handles again.
    return collider?.handle === handle && this.describe(collider).rigidBodyObject === rigidBodyObject ? collider : null
  }

  #isTouching(collider: Collider): boolean {
    let touches = false
    for (const near of this.#neighboursOf(collider)) {
      if (touches || !this.#body || near.parent() !== this.#body) continue
      this.world.contactPair(collider, near, (manifold) => (touches ||= manifold.numSolverContacts() > 0))
    }
    return touches
  }

  /** A restored world has contacts that began before it, of which Rapier says no more. */
  #findTouches(): void {
    for (const own of this.#body ? collidersOf(this.#body) : []) {
      for (const near of this.#neighboursOf(own)) {
        this.world.contactPair(own, near, (manifold, flipped) => {
          if (manifold.numSolverContacts() === 0) return
          this.#enter({ ...payloadOf(this.describe(own), this.describe(near)), manifold, flipped })
        })
      }
    }
  }

  #neighboursOf(collider: Collider): Collider[] {
    const near: Collider[] = []
    // One that was removed since the last step comes as `null`.
    this.world.contactPairsWith(collider, (other: Collider | null) => other && near.push(other))
    return near
  }

  #leave(handle: number): void {
    this.#left.push(this.#touches.get(handle)!)
    this.#touches.delete(handle)
  }

  #tellExits(): void {
    runAll(this.#left.splice(0).map((touch) => () => this.handlers.onCollisionExit?.(this.#exitOf(touch))))
  }

  /** Any use of a body that has gone makes Rapier panic, so the event holds none. Its type needs a collider on each side. */
  #exitOf({ target, other }: CollisionExitPayload): CollisionExitPayload {
    const body = this.#body
    const own = this.#find(target) ?? (body?.numColliders() ? body.collider(0) : target.collider)
    const collider = this.#find(other)
    return payloadOf(
      { collider: own, rigidBody: body ?? undefined, rigidBodyObject: this.object },
      collider ? this.describe(collider) : { ...other, rigidBody: undefined },
    )
  }
}

/** The members at the top are the older names for those of `other`. */
function payloadOf(target: CollisionTarget, other: CollisionTarget): CollisionExitPayload {
  return { target, other, ...other }
}
