import type { Point } from '../core/geometry/point.js'
import { Sleepers } from '../physics/bodies/Sleepers.js'
import { shiftWorld } from '../physics/bodies/shiftWorld.js'
import type { Body, Engine, Rapier, World } from '../physics/rapier.js'

/** A Rapier world that levels live in. Its `world` may be a proxy, behind which another world is put. */
export class PhysicsWorld implements Engine {
  /** While it is, a moving terrain jumps to its place, because no step may come to carry it there. */
  paused = false
  /** Something is about to move. Where frames are drawn on demand, they are asked for until one of them has a step. */
  wantsStep = false
  readonly sleepers: Sleepers
  #bodies?: World['bodies']

  constructor(
    readonly rapier: Rapier,
    readonly world: World,
  ) {
    this.sleepers = new Sleepers(world)
  }

  keepAsleep(): void {
    this.sleepers.note()
  }

  /** Moves all but what `stays`. */
  shift(offset: Point, stays: (body: Body) => boolean): void {
    this.keepAsleep()
    shiftWorld(this.world, offset, stays)
  }

  /** Whether there is another world behind the proxy than at the last call. */
  wasReplaced(): boolean {
    const last = this.#bodies
    this.#bodies = this.world.bodies
    return last !== undefined && last !== this.#bodies
  }
}
