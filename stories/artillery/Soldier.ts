import type { RapierContext, RapierRigidBody } from '@react-three/rapier'
import { GRAVITY, type Vector } from './rules.js'

type Controller = ReturnType<RapierContext['world']['createCharacterController']>

const WALK_SPEED = 3.4

/** One character. Rapier's character controller moves it, on foot and in the air alike. */
export class Soldier {
  health = 100
  facing: 1 | -1
  /** Above the horizon, in radians. */
  elevation = 0.6
  /** −1, 0 or 1. */
  walking = 0
  grounded = false
  /** Thrown by a blast, and not yet on its feet. */
  tumbling = false
  velocity: Vector = { x: 0, y: 0 }

  constructor(
    readonly name: string,
    readonly team: number,
    public position: Vector,
  ) {
    this.facing = position.x < 0 ? 1 : -1
  }

  get aim(): Vector {
    return { x: Math.cos(this.elevation) * this.facing, y: Math.sin(this.elevation) }
  }

  aimAlong({ x, y }: Vector): void {
    this.facing = x < 0 ? -1 : 1
    this.elevation = Math.atan2(y, Math.abs(x))
  }

  jump(): void {
    if (this.grounded) this.#launch({ x: 3.6 * this.facing, y: 8 })
  }

  hurl(direction: Vector, speed: number): void {
    this.#launch({ x: direction.x * speed, y: Math.max(0, direction.y) * speed + speed / 2 })
    this.tumbling = true
  }

  move(body: RapierRigidBody, controller: Controller, seconds: number): void {
    const { velocity } = this
    if (this.grounded) velocity.x = this.walking * WALK_SPEED
    velocity.y = this.grounded ? -1 : Math.max(-24, velocity.y - GRAVITY * seconds)
    if (this.grounded) controller.enableSnapToGround(0.25)
    else controller.disableSnapToGround()

    const wish = { x: velocity.x * seconds, y: velocity.y * seconds, z: 0 }
    // Soldiers pass through each other and through shells, which carry userData. Land and debris do not.
    controller.computeColliderMovement(
      body.collider(0),
      wish,
      undefined,
      undefined,
      (other) => !other.parent()?.userData,
    )
    const [from, by] = [body.translation(), controller.computedMovement()]
    this.position = { x: from.x + by.x, y: from.y + by.y }
    body.setNextKinematicTranslation({ ...this.position, z: 0 })

    const wedged = velocity.y < -4 && Math.hypot(by.x, by.y) < 0.002
    this.grounded = velocity.y <= 0 && (controller.computedGrounded() || wedged)
    if (this.grounded) this.tumbling = false
    // Against a wall or a ceiling, the speed that was blocked is lost.
    else if (this.tumbling && Math.abs(by.x) < Math.abs(wish.x) / 2) velocity.x *= -0.3
    if (velocity.y > 0 && by.y < wish.y / 4) velocity.y = 0
  }

  #launch(velocity: Vector): void {
    this.velocity = velocity
    this.grounded = false
  }
}
