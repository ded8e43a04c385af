import type { Engine, Rapier, World } from '../physics/rapier.js'

/** A Rapier world that levels live in. Its `world` may be a proxy, behind which another world is put. */
export class PhysicsWorld implements Engine {
  /** While it is, a moving terrain jumps to its place, because no step may come to carry it there. */
  paused = false
  #bodies?: World['bodies']

  constructor(
    readonly rapier: Rapier,
    readonly world: World,
  ) {}

  /** Whether there is another world behind the proxy than at the last call. */
  wasReplaced(): boolean {
    const last = this.#bodies
    this.#bodies = this.world.bodies
    return last !== undefined && last !== this.#bodies
  }
}
