import { length } from '../../core/geometry/point.js'
import { isAlive, type Body, type World } from '../rapier.js'

/**
 * In multiples of the speed that a step of gravity gives. A pile that wakes goes on with the tremble that it fell asleep with,
 * so a body may move that much, but not fall. Where land was edited, it may hardly move at all.
 */
const STILL = { tremble: 2, fall: 0.2, edited: 0.1 }

/** Puts bodies back to sleep that a step woke for nothing. One that it has set moving had a reason, and stays awake. */
export class Sleepers {
  /** Whether land was edited since the last step. */
  isEdited = false
  #bodies?: Body[]

  constructor(private readonly world: World) {}

  note(): void {
    this.#bodies ??= this.world.bodies.getAll().filter((body) => body.isDynamic() && body.isSleeping())
  }

  afterStep(): void {
    if (this.#bodies) this.#lull(this.#bodies)
    this.#bodies = undefined
    this.isEdited = false
  }

  #lull(bodies: readonly Body[]): void {
    const { gravity, timestep } = this.world
    const pull = length(gravity.x, gravity.y)
    const unit = timestep * (pull || 1)
    const most = unit * (this.isEdited ? STILL.edited : STILL.tremble)
    for (const body of bodies.filter((each) => isAlive(this.world, each))) {
      const [{ x, y }, spin] = [body.linvel(), body.angvel().z]
      const falls = x * gravity.x + y * gravity.y > STILL.fall * unit * pull
      if (!falls && length(x, y) < most && Math.abs(spin) < most) body.sleep()
    }
  }
}
