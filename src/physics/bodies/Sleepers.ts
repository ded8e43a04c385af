import { length } from '../../core/geometry/point.js'
import { isAlive, type Body, type World } from '../rapier.js'

/** As a share of the speed that a step of gravity gives. */
const STILL = 0.1

/** Puts bodies back to sleep that a step woke for nothing. One that it has set moving had a reason, and stays awake. */
export class Sleepers {
  #bodies?: Body[]

  constructor(private readonly world: World) {}

  note(): void {
    this.#bodies ??= this.world.bodies.getAll().filter((body) => body.isDynamic() && body.isSleeping())
  }

  afterStep(): void {
    const [bodies, world] = [this.#bodies, this.world]
    this.#bodies = undefined
    if (!bodies) return
    const most = STILL * world.timestep * (length(world.gravity.x, world.gravity.y) || 1)
    const isStill = ({ x, y, z }: { x: number; y: number; z: number }) => Math.hypot(x, y, z) < most
    for (const body of bodies)
      if (isAlive(world, body) && isStill(body.linvel()) && isStill(body.angvel())) body.sleep()
  }
}
