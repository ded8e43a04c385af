import { length, type Point } from '../../core/geometry/point.js'
import { isPlainUp, toUpright } from '../../core/geometry/upright.js'
import { getFree } from '../../physics/character/getFree.js'
import { giveWay, thrust } from '../../physics/character/giveWay.js'
import { hullOf, type Hull } from '../../physics/character/hull.js'
import { Motor, type Drive } from '../../physics/character/Motor.js'
import type { Gait } from '../../physics/character/onFoot.js'
import { Ride } from '../../physics/character/Ride.js'
import { Sensing } from '../../physics/character/Sensing.js'
import { squeezeOut } from '../../physics/character/squeezeOut.js'
import { standUp } from '../../physics/character/standUp.js'
import { Sweeper } from '../../physics/character/Sweeper.js'
import { isSwimming, wading, type Water } from '../../physics/character/swim.js'
import { upright } from '../../physics/character/UprightSweeper.js'
import { Vicinity } from '../../physics/character/Vicinity.js'
import { groupsMeet } from '../../physics/groups.js'
import { bodyIn, type Body, type Collider } from '../../physics/rapier.js'
import type { Level } from '../level/Level.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { Company } from './Company.js'
import { gravityOf, upAt } from './gravity.js'
import type { CharacterSettings } from './options.js'
import { materialOf, solidsFor } from './surroundings.js'
import { Wedges } from './Wedges.js'

/** Drives a kinematic body as a platformer's hero. */
export class Character {
  readonly motor = new Motor()
  /** Of its ground. */
  material: string | null = null
  isSwimming = false
  readonly #sensing: Sensing
  readonly #company: Company
  readonly #wedges = new Wedges()
  #find: () => Body | null = () => null
  #isStopped = false
  #ride?: Ride
  /** Where the last step sent the body. Anywhere else, the user has moved it. */
  #sent?: Point
  #destination?: Point
  /** The hull's, in the last step. */
  #offset?: Point
  /** Whether the world has moved since the last step. Rapier's sweeps find nothing until the next. */
  #isBlind = false

  /** `characterOf` finds the others. */
  constructor(
    readonly physics: PhysicsWorld,
    private settings: CharacterSettings,
    characterOf: (body: Body) => Character | undefined,
  ) {
    this.#sensing = new Sensing(physics)
    this.#company = new Company((body) => {
      const other = characterOf(body)
      return other && other.#company
    })
  }

  /** `find` is asked at each step, because a ref may have changed. */
  configure(find: () => Body | null, settings: CharacterSettings): void {
    this.#find = find
    this.settings = settings
  }

  /** Lets go of its body, until `start`. */
  stop(): void {
    this.#isStopped = true
    this.#sensing.stop()
  }

  start(): void {
    this.#isStopped = false
  }

  get body(): Body | null {
    const given = this.#isStopped ? null : this.#find()
    return given && bodyIn(this.physics.world, given)
  }

  /** With no body yet, it waits for one. */
  teleport(to: Point): void {
    const { body } = this
    this.motor.stop()
    this.#ride = this.#sent = this.#offset = undefined
    this.#destination = body ? undefined : to
    body?.setTranslation({ x: to.x, y: to.y, z: body.translation().z }, true)
  }

  /** The world has moved by an offset. */
  shift({ x, y }: Point): void {
    const moved = (at?: Point) => at && { x: at.x + x, y: at.y + y }
    ;[this.#sent, this.#destination] = [moved(this.#sent), moved(this.#destination)]
    this.motor.shift({ x, y })
    this.#isBlind = true
  }

  /** Before a step of the world. It passes through `ignored`. Returns whether it is on the move. */
  step(levels: readonly Level[], ignored: readonly Body[]): boolean {
    const { physics, motor, body } = this
    const seconds = physics.world.timestep
    if (body && this.#destination) this.teleport(this.#destination)
    if (!body?.isEnabled() || !(seconds > 0)) return false
    const from = body.translation()
    const up = upAt(physics.world, this.settings.up, from, motor.up)
    // For as long as up is +y, the body's rotation is the user's.
    if (up !== motor.up || !isPlainUp(up)) standUp(body, up)
    const hull = hullOf(physics.rapier, body, up)
    if (!hull) return false
    this.#wedges.step(physics.world, body, hull, levels)
    if (this.#sent && length(from.x - this.#sent.x, from.y - this.#sent.y) > hull.skin) this.#ride = undefined

    const water = levels.reduce<Water | null>(
      (found, { parts }) => found ?? parts.get('fluids')?.around(hull) ?? null,
      null,
    )
    const drive = this.#drive(hull, water)
    const turns = up !== motor.up
    if (turns) motor.turn(up, drive)
    this.isSwimming = isSwimming(water)
    const former = motor.ground
    const others = this.#company
    others.place(body, hull, former ? former.collider.parent() : undefined, !former && this.isSwimming)
    const isIgnored = (other: Collider) => ignored.includes(other.parent()!)
    const sweeper = new Sweeper(physics, hull, (other) => isIgnored(other) || others.lifts(other))
    const isSteady = motor.isStanding && this.#ride?.onlyTrembles(hull, seconds)
    this.#catchUp(sweeper, isSteady ? undefined : this.#ride)
    const own = upright(sweeper)
    const landing = this.#isBlind && former ? motor.coast(own, seconds) : motor.step(own, drive, seconds)
    this.#isBlind = false
    const bump = motor.ground ?? landing?.on
    if (bump !== former) this.material = bump ? materialOf(levels, bump.collider, motor.inWorld(bump.point)) : null
    if (motor.ground) sweeper.backOutOf(motor.ground.collider)
    if (!isSteady || !motor.isStanding || motor.ground !== former) this.#rideOn(sweeper, seconds)

    const vicinity = new Vicinity(physics, hull, seconds, (other) => !isIgnored(other) && others.yieldsTo(other))
    const { to, jumps } = this.#keepClear(sweeper, vicinity, levels, drive)
    this.#sensing.update(hull, vicinity.colliders(to))
    const sent = { x: from.x + (to.x - hull.center.x), y: from.y + (to.y - hull.center.y), z: from.z }
    const moves = sent.x !== from.x || sent.y !== from.y
    // Gliding so far in one step would fling what is in the way.
    if (jumps) this.teleport(sent)
    // A body that is told to go somewhere keeps all that touches it awake.
    else if (moves) body.setNextKinematicTranslation((this.#sent = sent))
    this.#offset = hull.offset
    if (landing) this.settings.onLand?.({ speed: landing.speed, material: this.material })
    return moves || turns || !(motor.ground || water)
  }

  /** Ends the sweep at a place where it is in no obstacle and no land. */
  #keepClear(sweeper: Sweeper, vicinity: Vicinity, levels: readonly Level[], gait: Gait) {
    const { hull, at: wanted } = sweeper
    const yields = (other: Collider) => other.parent()?.isDynamic() || this.#company.outranks(other)
    const { nudges, isStuck } = giveWay(sweeper, vicinity, this.#ride?.body, yields)
    this.#company.pushedBy(nudges.map(({ collider }) => collider))
    if (sweeper.at !== wanted) for (const { normal } of nudges) this.motor.giveWay(normal, gait)
    sweeper.finish()

    const { at } = sweeper
    // The land is in every solver group.
    const solids = solidsFor(groupsMeet(hull.collider.solverGroups(), 0xffffffff) ? levels : [], hull, at)
    const free = getFree(at, hull, solids)
    const to = (isStuck && squeezeOut(free, vicinity, solids)) || free
    if (to.x !== wanted.x || to.y !== wanted.y) this.#ride = undefined
    return { to, jumps: length(to.x - at.x, to.y - at.y) > hull.radius / 2 }
  }

  #drive({ radius, halfSpine }: Hull, water: Water | null): Drive {
    const { speed, jumpSpeed, maxSlope, stepHeight, gravity } = this.settings
    return {
      jumpSpeed,
      water,
      speed: speed * wading(water),
      flatness: Math.cos(maxSlope) - 1e-4,
      stepHeight: stepHeight ?? 0.6 * (radius + halfSpine),
      gravity: gravity ?? gravityOf(this.physics.world),
    }
  }

  /** Makes up for what the ground did in the last step that was not foreseen, and for a turn of its body. */
  #catchUp(sweeper: Sweeper, ride?: Ride): void {
    const { center, offset, skin } = sweeper.hull
    const swing = { x: offset.x - (this.#offset ?? offset).x, y: offset.y - (this.#offset ?? offset).y }
    const distance = length(swing.x, swing.y)
    const swings = distance > skin / 2
    if (swings) sweeper.at = { x: center.x - swing.x, y: center.y - swing.y }
    const place = ride?.now()
    if (place) sweeper.move({ x: place.x - sweeper.at.x, y: place.y - sweeper.at.y }, ride!.body)
    // A collider that is off centre could be swung through a wall.
    if (swings) thrust(sweeper, { x: swing.x / distance, y: swing.y / distance }, distance)
  }

  /** Goes where the ground is about to. */
  #rideOn(sweeper: Sweeper, seconds: number): void {
    const ground = this.motor.ground?.collider.parent()
    this.#ride = ground && !ground.isFixed() ? new Ride(this.physics, ground, sweeper.at) : undefined
    const { x, y } = this.#ride?.velocity(seconds) ?? { x: 0, y: 0 }
    this.motor.carried = toUpright(this.motor.up, { x, y })
    sweeper.move({ x: x * seconds, y: y * seconds }, this.#ride?.body)
  }
}
