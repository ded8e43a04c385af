import type { Collider, ColliderShape, Engine } from '../rapier.js'
import { newTag, setTag } from '../tags.js'

/** So many are made at once, or half as many as are in use. */
const BATCH = 32

/** Where they wait, along z. Disabled instead, they could leave a world with one collider, which Rapier 0.19 dies of. */
const AWAY = -1e5

/**
 * Colliders of one kind that wait for a chunk. Rapier wakes all that touches a body when that gains or loses a collider,
 * but not when one is reshaped and moved. So the colliders of an endless map are used over and over.
 */
export class SpareColliders {
  readonly #spares: Collider[] = []

  /** `used` are not spare, and may come back. */
  constructor(
    private readonly engine: Engine,
    private readonly create: (shape: ColliderShape) => Collider,
    private used: number,
  ) {}

  take(): Collider {
    if (this.#spares.length === 0) {
      this.engine.keepAsleep?.()
      while (this.#spares.length < this.#batch) this.#park(this.create(this.#speck()))
    }
    this.used++
    return this.#spares.pop()!
  }

  give(collider: Collider): void {
    this.used--
    collider.setShape(this.#speck())
    this.#park(collider)
    if (this.#spares.length <= 3 * this.#batch) return
    this.engine.keepAsleep?.()
    this.clear(this.#batch)
  }

  clear(kept = 0): void {
    for (const spare of this.#spares.splice(kept)) this.engine.world.removeCollider(spare, false)
  }

  get #batch(): number {
    return Math.max(BATCH, this.used >> 1)
  }

  #speck(): ColliderShape {
    return new this.engine.rapier.Ball(1e-3)
  }

  #park(collider: Collider): void {
    collider.setTranslationWrtParent({ x: this.#spares.push(collider), y: 0, z: AWAY })
    setTag(collider, newTag())
  }
}
