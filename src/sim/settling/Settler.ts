import type { Step } from '../../core/edit/change.js'
import type { Model } from '../../core/Model.js'
import type { Space } from '../../core/space.js'
import { touchesOf } from '../../physics/bodies/contacts.js'
import type { World } from '../../physics/rapier.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { Piece } from '../debris/Piece.js'
import { planSettling } from './planSettling.js'

/** Turns the debris that has slept for long enough into land. */
export class Settler {
  /** The seconds that each piece has slept. One that could not settle is not tried again until it has moved. */
  readonly #slept = new WeakMap<Piece, number | 'stuck'>()
  readonly #own = new WeakSet<Step>()

  constructor(
    private readonly set: DebrisSet,
    private readonly model: Model,
  ) {}

  made(step: Step): boolean {
    return this.#own.has(step)
  }

  /** After a step. `map` is the space of the terrain. Returns whether any piece is waiting its time. */
  afterStep(world: World, settleAfter: number, map: Space): boolean {
    let due: Piece[] | undefined
    let isWaiting = false
    for (const piece of this.set.pieces) {
      const slept = this.#slept.get(piece) ?? 0
      const isStill =
        piece.physics && piece.state.land === piece.shown && (piece.body.isSleeping() || piece.physics.isAtRest)
      if (!isStill) this.#slept.delete(piece)
      else if (slept === 'stuck') continue
      else if (slept >= settleAfter) (due ??= []).push(piece)
      else {
        this.#slept.set(piece, slept + world.timestep)
        isWaiting = true
      }
    }
    if (due) this.#settleAll(due, world, map)
    return isWaiting
  }

  /** A pile settles from the ground up. What lies only on something that can move away stays a body. */
  #settleAll(due: Piece[], world: World, map: Space): void {
    const isCarried = ({ body }: Piece) =>
      touchesOf(world, body).some(({ other }) => other.parent()?.isFixed() === false)
    const carried = new Set(due.filter(isCarried))
    let left = due.sort((a, b) => a.motion.pose.y - b.motion.pose.y)
    for (let before = Infinity; left.length < before;) {
      before = left.length
      left = left.filter((piece) => this.set.pieces.has(piece) && !this.#settle(piece, map, carried.has(piece)))
    }
    for (const piece of left) this.#slept.set(piece, 'stuck')
  }

  #settle(piece: Piece, map: Space, mustTouch: boolean): boolean {
    const steps = planSettling(piece.record(map), this.model.view(), mustTouch)
    if (steps.length === 0) return false
    this.#own.add(steps[0])
    this.set.remove(piece, 'settled')
    this.model.commitAll(steps)
    return true
  }
}
