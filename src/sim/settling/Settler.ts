import type { Step } from '../../core/edit/change.js'
import { length } from '../../core/geometry/point.js'
import type { Model } from '../../core/Model.js'
import { pixelSize, type Space } from '../../core/space.js'
import { touchesOf } from '../../physics/bodies/contacts.js'
import type { Pose } from '../../physics/pose.js'
import type { World } from '../../physics/rapier.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { Piece } from '../debris/Piece.js'
import { planSettling } from './planSettling.js'

/** How long a piece has slept, and where. One that is stuck could not settle, and is not tried again until it has woken. */
interface Sleep {
  seconds: number
  pose: Pose
  isStuck: boolean
}

/** In map pixels and radians. A piece that is woken, as by a neighbour that settles, keeps its time unless it moves more. */
const STIR = { pixels: 2, angle: 0.05 }

/** Turns the debris that has slept for long enough into land. */
export class Settler {
  readonly #sleeps = new WeakMap<Piece, Sleep>()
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
      if (!piece.physics) continue
      let sleep = this.#sleeps.get(piece)
      const { pose } = piece.motion
      if (sleep && hasMoved(sleep.pose, pose, map)) {
        this.#sleeps.delete(piece)
        sleep = undefined
      }
      if (piece.state.land !== piece.shown || !(piece.body.isSleeping() || piece.physics.isAtRest)) {
        if (sleep) sleep.isStuck = false
        continue
      }
      if (!sleep) this.#sleeps.set(piece, (sleep = { seconds: 0, pose, isStuck: false }))
      if (sleep.isStuck) continue
      if (sleep.seconds >= settleAfter) (due ??= []).push(piece)
      else isWaiting = true
      sleep.seconds += world.timestep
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
    for (const piece of left) this.#sleeps.get(piece)!.isStuck = true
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

function hasMoved(from: Pose, to: Pose, map: Space): boolean {
  if (from === to) return false
  const turned = Math.abs(Math.sin((to.angle - from.angle) / 2)) > STIR.angle / 2
  return turned || length(to.x - from.x, to.y - from.y) > STIR.pixels * pixelSize(map.fromUnits)
}
