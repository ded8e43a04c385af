import type { Step } from '../../core/edit/change.js'
import type { Land } from '../../core/land/land.js'
import type { Model } from '../../core/Model.js'
import type { Space } from '../../core/space.js'
import { touchesOf } from '../../physics/bodies/contacts.js'
import type { Body, World } from '../../physics/rapier.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { Piece } from '../debris/Piece.js'
import { planSettling } from './planSettling.js'

interface Sleep {
  seconds: number
  /** The land on which it could not settle. It is not tried again until that has changed, or it has woken. */
  stuckOn?: Land
}

const RETRY_SECONDS = 1

/** A piece that settles wakes its neighbours, whose time then starts again. So it waits this long for those nearly due. */
const GATHER_SECONDS = 1

/** Turns the debris that has slept for long enough into land. */
export class Settler {
  readonly #sleeps = new WeakMap<Piece, Sleep>()
  readonly #own = new WeakSet<Step>()

  constructor(
    private readonly set: DebrisSet,
    private readonly model: Model,
    private readonly isAfloat: (body: Body) => boolean,
  ) {}

  made(step: Step): boolean {
    return this.#own.has(step)
  }

  /** After a step. `map` is the space of the terrain. Returns whether any piece is waiting its time. */
  afterStep(world: World, settleAfter: number, map: Space): boolean {
    let due: Piece[] | undefined
    let [isWaiting, isGathering, isOverdue] = [false, false, false]
    for (const piece of this.set.pieces) {
      if (!isStill(piece)) {
        this.#sleeps.delete(piece)
        continue
      }
      let sleep = this.#sleeps.get(piece)
      if (!sleep) this.#sleeps.set(piece, (sleep = { seconds: 0 }))
      if (sleep.stuckOn === this.model.state.land) continue
      // A drill changes the land at every step.
      if (sleep.stuckOn) Object.assign(sleep, { seconds: settleAfter - RETRY_SECONDS, stuckOn: undefined })
      const left = settleAfter - sleep.seconds
      if (left <= 0) (due ??= []).push(piece)
      isWaiting ||= left > 0
      isGathering ||= left > 0 && left < GATHER_SECONDS
      isOverdue ||= left < -GATHER_SECONDS
      sleep.seconds += world.timestep
    }
    if (due && (isOverdue || !isGathering)) this.#settleAll(due, world, map)
    return isWaiting
  }

  /** A pile settles from the ground up. What lies only on something that can move away stays a body. */
  #settleAll(due: Piece[], world: World, map: Space): void {
    const isCarried = ({ body }: Piece) =>
      this.isAfloat(body) || touchesOf(world, body).some(({ other }) => other.parent()?.isFixed() === false)
    const carried = new Set(due.filter(isCarried))
    let left = due.sort((a, b) => a.motion.pose.y - b.motion.pose.y)
    for (let before = Infinity; left.length < before;) {
      before = left.length
      left = left.filter((piece) => this.set.pieces.has(piece) && !this.#settle(piece, map, carried.has(piece)))
    }
    for (const piece of left) this.#sleeps.get(piece)!.stuckOn = this.model.state.land
  }

  #settle(piece: Piece, map: Space, mustTouch: boolean): boolean {
    const steps = planSettling(piece.record(map), this.model.state, mustTouch)
    if (steps.length === 0) return false
    this.#own.add(steps[0])
    this.set.remove(piece, 'settled')
    this.model.commitAll(steps)
    return true
  }
}

function isStill(piece: Piece): boolean {
  if (!piece.physics || piece.state.land !== piece.shown) return false
  return piece.body.isSleeping() || piece.physics.isAtRest
}
