import type { CharacterControls } from 'react-destructible-terrain'
import type { Vector3 } from 'three'
import type { Vector } from './rules.js'

/** One soldier's state. `legs` moves it, once its view has mounted. */
export class Soldier {
  health = 100
  /** Whoever has waited longest plays next. */
  lastTurn = 0
  facing: 1 | -1 = 1
  /** Above the horizon, in radians. */
  elevation = 0.6
  /** −1, 0 or 1. */
  walking = 0
  private legs?: CharacterControls<Vector3>
  /** Thrown by a blast, and not yet on its feet. */
  tumbling = false

  constructor(
    readonly name: string,
    readonly team: number,
    public position: Vector,
  ) {}

  get grounded(): boolean {
    return this.legs?.grounded ?? false
  }

  get aim(): Vector {
    return { x: Math.cos(this.elevation) * this.facing, y: Math.sin(this.elevation) }
  }

  wear(legs: CharacterControls<Vector3>): void {
    this.legs = legs
  }

  walk(way: number): void {
    this.legs?.walk((this.walking = way))
    if (way) this.facing = way > 0 ? 1 : -1
  }

  follow(position: Vector): void {
    this.position = position
    // A weak blast never lifts it, so there is no landing to wait for.
    if (this.grounded) this.land()
  }

  land(): void {
    this.tumbling = false
  }

  aimAlong({ x, y }: Vector): void {
    this.facing = x < 0 ? -1 : 1
    this.elevation = Math.atan2(y, Math.abs(x))
  }

  /** From a standstill, it is a leap forwards. */
  jump(): void {
    if (this.grounded && !this.walking) this.legs?.push([3.6 * this.facing, 0])
    this.legs?.jump()
  }

  /** Adds height to a blast's own throw. */
  toss(speed: number): void {
    this.legs?.push([0, speed])
    this.tumbling = true
  }
}
