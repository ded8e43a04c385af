import type { Object3D } from 'three'
import type { Body } from '../../physics/rapier.js'
import type { BodyLinks, CollisionHandlers } from '../ScenePhysics.js'

/** Keeps an object linked to a body that may be replaced. */
export class BodyLink {
  #body: Body | null = null
  #unlink?: () => void

  constructor(
    private readonly links: BodyLinks | null,
    private readonly object: Object3D,
    private readonly handlers: CollisionHandlers | null,
    private readonly follows: boolean,
  ) {}

  /** Returns whether the body is new. */
  set(body: Body | null): boolean {
    if (body === this.#body) return false
    this.#body = body
    this.#unlink?.()
    this.#unlink = body ? this.links?.link(body, this.object, this.handlers, this.follows) : undefined
    return true
  }
}
