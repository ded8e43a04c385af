import type { Transition } from '../../core/edit/change.js'
import { length } from '../../core/geometry/point.js'
import type { Land } from '../../core/land/land.js'
import { pixelSize, type Space } from '../../core/space.js'
import { touchesOf, type Touch } from '../../physics/bodies/contacts.js'
import type { Pose } from '../../physics/pose.js'
import type { World } from '../../physics/rapier.js'
import type { DebrisSet } from '../debris/DebrisSet.js'
import type { LivePiece, Piece } from '../debris/Piece.js'
import type { Site } from '../parts/Site.js'
import { planSettling } from './planSettling.js'

interface Sleep {
  seconds: number
  /** The land on which it could not settle. It is not tried again until that has changed, or it has woken. */
  stuckOn?: Land
}

/** A piece that is due, and how it lay then. */
interface Turn {
  piece: Piece
  land: Land
  pose: Pose
  /** Whether it has been tried since the last piece settled. */
  hasFailed: boolean
}

/** In map pixels. What lay on a piece sinks by that one's skin as it settles. */
const SLIP = 2

const RETRY_SECONDS = 1

/** A piece that settles wakes its neighbours, whose time then starts again. So it waits this long for those nearly due. */
const GATHER_SECONDS = 1

/** Turns the debris that has slept for long enough into land. */
export class Settler {
  readonly #sleeps = new WeakMap<Piece, Sleep>()
  readonly #own = new WeakSet<Transition>()
  #turns: Turn[] = []

  constructor(
    private readonly set: DebrisSet,
    private readonly site: Site,
  ) {}

  made(transition: Transition): boolean {
    return this.#own.has(transition)
  }

  /** Returns whether any piece is waiting its time. */
  afterStep(): boolean {
    const { settings, model, physics } = this.site
    const { settleAfter } = settings.debris
    const map = settleAfter < Infinity && model.role.name === 'owner' && this.site.shownView()?.space
    if (!map) return false
    const { world } = physics!
    let due: LivePiece[] | undefined
    let [isWaiting, isGathering, isOverdue] = [false, false, false]
    for (const piece of this.set.pieces) {
      if (!piece.isLive() || !isStill(piece)) {
        this.#sleeps.delete(piece)
        continue
      }
      let sleep = this.#sleeps.get(piece)
      if (!sleep) this.#sleeps.set(piece, (sleep = { seconds: 0 }))
      if (sleep.stuckOn === this.site.model.state.land) continue
      // A drill changes the land at every step.
      if (sleep.stuckOn) Object.assign(sleep, { seconds: settleAfter - RETRY_SECONDS, stuckOn: undefined })
      const left = settleAfter - sleep.seconds
      if (left <= 0) (due ??= []).push(piece)
      isWaiting ||= left > 0
      isGathering ||= left > 0 && left < GATHER_SECONDS
      isOverdue ||= left < -GATHER_SECONDS
      sleep.seconds += world.timestep
    }
    if (due && (isOverdue || !isGathering) && this.#turns.length === 0) {
      // A pile settles from the ground up.
      due.sort((a, b) => poseOf(a).y - poseOf(b).y)
      this.#turns = due.map((piece) => ({ piece, land: piece.state.land, pose: poseOf(piece), hasFailed: false }))
    }
    if (this.#turns.length > 0) this.#takeTurn(world, map)
    return isWaiting || due !== undefined || this.#turns.length > 0
  }

  /** One piece a step, or a pile would make a hitch. Those that wait keep their turn when that wakes them, unless they slip. */
  #takeTurn(world: World, map: Space): void {
    const turns = (this.#turns = this.#turns.filter((turn) => this.set.pieces.has(turn.piece) && hasStayed(turn)))
    const next = turns.find(({ hasFailed }) => !hasFailed)
    if (!next) {
      for (const { piece } of turns.splice(0))
        this.#sleeps.set(piece, { seconds: 0, stuckOn: this.site.model.state.land })
      return
    }
    // What lies only on something that can move away stays a body.
    const { body } = (next.piece as LivePiece).phase.physics
    const touches = touchesOf(world, body)
    const isCarried = this.site.isCarried(body) || touches.some(({ other }) => other.parent()?.isFixed() === false)
    next.hasFailed = true
    if (touches.some((touch) => this.#isProp(world, touch))) return
    if (this.#settle(next.piece, map, isCarried)) for (const turn of turns) turn.hasFailed = false
  }

  /** Whether a character or a lift holds it up there. As land it would hang in the air once that has gone. */
  #isProp({ gravity }: World, { other, pushed, point }: Touch): boolean {
    const body = other.parent()
    if (!pushed || !point || !body?.isKinematic() || body === this.site.body) return false
    const { x, y } = other.translation()
    return (x - point.x) * gravity.x + (y - point.y) * gravity.y > 0
  }

  #settle(piece: Piece, map: Space, mustTouch: boolean): boolean {
    const transitions = planSettling(piece.record(map), this.site.model.state, mustTouch)
    if (transitions.length === 0) return false
    this.#own.add(transitions[0])
    this.set.remove(piece, 'settled')
    this.site.model.commitAll(transitions)
    return true
  }
}

const poseOf = ({ phase }: LivePiece) => phase.physics.motion.pose

function isStill({ state, shown, phase: { physics } }: LivePiece): boolean {
  return state.land === shown && (physics.body.isSleeping() || physics.isAtRest)
}

function hasStayed({ piece, land, pose }: Turn): boolean {
  if (!piece.isLive() || piece.state.land !== land) return false
  const [now, { minX, minY, maxX, maxY }] = [poseOf(piece), piece.bounds]
  const turned = Math.abs(Math.sin((now.angle - pose.angle) / 2)) * length(maxX - minX, maxY - minY)
  return length(now.x - pose.x, now.y - pose.y) / pixelSize(piece.phase.baked) + turned < SLIP
}
