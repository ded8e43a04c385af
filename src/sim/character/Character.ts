import { length, type Point } from '../../core/geometry/point.js'
import { getFree } from '../../physics/character/getFree.js'
import { hullOf, type Hull } from '../../physics/character/hull.js'
import { Motor, type Drive } from '../../physics/character/Motor.js'
import { Ride } from '../../physics/character/Ride.js'
import { Sweeper } from '../../physics/character/Sweeper.js'
import { wading, type Water } from '../../physics/character/swim.js'
import { bodyIn, type Body } from '../../physics/rapier.js'
import type { Level } from '../level/Level.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { CharacterSettings } from './options.js'
import { materialOf, solidsFor } from './surroundings.js'

/** Drives a kinematic body as a platformer's hero. */
export class Character {
  readonly motor = new Motor()
  /** Of its ground. */
  material: string | null = null
  #find: () => Body | null = () => null
  #ride?: Ride
  /** Where the last step sent the body. Anywhere else, the user has moved it. */
  #sent?: Point
  #destination?: Point

  constructor(
    readonly physics: PhysicsWorld,
    private settings: CharacterSettings,
  ) {}

  /** `find` is asked at each step, because a ref may have changed. */
  configure(find: () => Body | null, settings: CharacterSettings): void {
    this.#find = find
    this.settings = settings
  }

  get body(): Body | null {
    const given = this.#find()
    return given && bodyIn(this.physics.world, given)
  }

  /** With no body yet, it waits for one. */
  teleport(to: Point): void {
    const { body } = this
    this.motor.stop()
    this.#ride = this.#sent = undefined
    this.#destination = body ? undefined : to
    body?.setTranslation({ x: to.x, y: to.y, z: body.translation().z }, true)
  }

  /** Before a step of the world. It passes through `ignored`. Returns whether it is on the move. */
  step(levels: readonly Level[], ignored: readonly Body[]): boolean {
    const { physics, motor, body } = this
    const seconds = physics.world.timestep
    if (body && this.#destination) this.teleport(this.#destination)
    const hull = body?.isEnabled() && seconds > 0 ? hullOf(physics.rapier, body) : null
    if (!body || !hull) return false
    const from = body.translation()
    if (this.#sent && length(from.x - this.#sent.x, from.y - this.#sent.y) > hull.skin) this.#ride = undefined

    const sweeper = new Sweeper(physics, hull, ignored)
    const isSteady = motor.isStanding && this.#ride?.onlyTrembles(hull, seconds)
    if (!isSteady) this.#catchUp(sweeper)
    const former = motor.ground
    const water = levels.reduce<Water | null>((found, { fluids }) => found ?? fluids?.around(hull) ?? null, null)
    const landing = motor.step(sweeper, this.#drive(hull, water), seconds)
    const bump = motor.ground ?? landing?.on
    if (bump !== former) this.material = bump ? materialOf(levels, bump) : null
    if (motor.ground) sweeper.backOutOf(motor.ground.collider)
    if (!isSteady || !motor.isStanding || motor.ground !== former) this.#rideOn(sweeper, seconds)
    sweeper.finish()

    const to = getFree(sweeper.at, hull, solidsFor(levels, hull))
    const pushed = length(to.x - sweeper.at.x, to.y - sweeper.at.y)
    const sent = { x: from.x + (to.x - hull.center.x), y: from.y + (to.y - hull.center.y), z: from.z }
    const moves = sent.x !== from.x || sent.y !== from.y
    if (pushed > 0) this.#ride = undefined
    // Gliding so far in one step would fling what is in the way.
    if (pushed > hull.radius / 2) this.teleport(sent)
    // A body that is told to go somewhere keeps all that touches it awake.
    else if (moves) body.setNextKinematicTranslation((this.#sent = sent))
    if (landing) this.settings.onLand?.({ speed: landing.speed, material: this.material })
    return moves || !(motor.ground || water)
  }

  #drive({ radius, halfSpine }: Hull, water: Water | null): Drive {
    const { speed, jumpSpeed, maxSlope, stepHeight, gravity } = this.settings
    return {
      ...{ jumpSpeed, water },
      speed: speed * wading(water),
      flatness: Math.cos(maxSlope) - 1e-4,
      stepHeight: stepHeight ?? 0.6 * (radius + halfSpine),
      gravity: gravity ?? Math.max(0, -this.physics.world.gravity.y),
    }
  }

  /** Makes up for what the ground did in the last step that was not foreseen. */
  #catchUp(sweeper: Sweeper): void {
    const place = this.#ride?.now()
    if (place) sweeper.move({ x: place.x - sweeper.at.x, y: place.y - sweeper.at.y }, this.#ride!.body)
  }

  /** Goes where the ground is about to. */
  #rideOn(sweeper: Sweeper, seconds: number): void {
    const ground = this.motor.ground?.collider.parent()
    this.#ride = ground && !ground.isFixed() ? new Ride(this.physics, ground, sweeper.at) : undefined
    const { x, y } = (this.motor.carried = this.#ride?.velocity(seconds) ?? { x: 0, y: 0 })
    sweeper.move({ x: x * seconds, y: y * seconds }, this.#ride?.body)
  }
}
