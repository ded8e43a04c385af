import { clamp, type Point } from '../../core/geometry/point.js'
import { fromUpright, toUpright, UP } from '../../core/geometry/upright.js'
import { fly } from './inAir.js'
import { Jam } from './Jam.js'
import { MAX_AMOUNT } from './limits.js'
import { settleDown, stepDown, stride, type Gait } from './onFoot.js'
import type { Bump } from './Sweeper.js'
import { turnedBump, type UprightSweeper } from './UprightSweeper.js'
import { isSwimming, keptIn, weightIn, type Water } from './swim.js'

/** In world units and seconds. */
export interface Drive extends Gait {
  speed: number
  jumpSpeed: number
  gravity: number
  water: Water | null
}

/** For so many seconds after the ground has gone, and before it comes, a jump still counts. */
const GRACE = 0.1

/** Ground with less friction is slippery. */
const SLIPPERY = 0.1

/** How many times its walking speed it can gain in a second. */
const STEERING = { air: 10, ice: 1 }

/** How fast a skid slows, and how hard it can push, in units a second squared. */
const GRIP = 20

/** Ground that a turn has made steeper than its limit by less, as a cosine, is left to the next step to judge. */
const TURNING = 0.1

const STILL: Point = { x: 0, y: 0 }

/** A character's speed and footing from step to step. Its methods take the world's directions, and its fields have its own. */
export class Motor {
  /** In the world, of length 1. Its own y runs along this. */
  up = UP
  /** From −1 to 1. */
  walking = 0
  ground: Bump | null = null
  /** On the ground it is relative to that. */
  velocity = STILL
  /** The velocity of the ground. */
  carried = STILL
  /** In the air: the part of its speed along x that is not its own walk. */
  #drift = 0
  /** On the ground: whether it goes faster than its feet. */
  #skidding = false
  /** The ground, if it was found while standing still. */
  #restsOn: Bump | null = null
  readonly #jam = new Jam()
  #jumpWish = 0
  #jumpChance = 0

  get isStanding(): boolean {
    return this.ground !== null && this.walking === 0 && this.velocity.x === 0 && this.velocity.y === 0
  }

  jump(): void {
    this.#jumpWish = GRACE
  }

  /** A point or a direction of its own, in the world. */
  inWorld(own: Point): Point {
    return fromUpright(this.up, own)
  }

  /** Takes another up, and goes on in the world as it did. */
  turn(up: Point, drive: Drive): void {
    const { flatness } = drive
    const former = this.up
    const anew = (own: Point) => toUpright(up, fromUpright(former, own))
    this.up = up
    this.#drift = anew({ x: this.#drift, y: this.velocity.y }).x
    this.velocity = anew(this.velocity)
    this.carried = anew(this.carried)
    const wasLevel = this.ground?.normal === UP && anew(UP).y >= flatness
    this.ground &&= turnedBump(this.ground, anew)
    if (wasLevel) this.ground!.normal = UP
    this.#jam.clear()
    if (this.ground && this.ground.normal.y < flatness - TURNING) this.#leave(drive, GRACE)
  }

  push(velocity: Point): void {
    const { x, y } = toUpright(this.up, velocity)
    this.velocity = { x: this.velocity.x + x, y: this.velocity.y + y }
    this.#drift += x
    this.#skidding = true
    this.#jam.clear()
  }

  /** The world has moved by an offset. */
  shift(offset: Point): void {
    const { x, y } = toUpright(this.up, offset)
    for (let bump = this.ground ?? undefined; bump; bump = bump.opposite)
      bump.point = { x: bump.point.x + x, y: bump.point.y + y }
  }

  /** In place of a step on the ground: goes on as it was. */
  coast(sweeper: UprightSweeper, seconds: number): undefined {
    sweeper.at = { x: sweeper.at.x + this.velocity.x * seconds, y: sweeper.at.y + this.velocity.y * seconds }
  }

  /** Something has moved it along `normal`. */
  giveWay(normal: Point, { flatness }: Gait): void {
    this.#restsOn = null
    // A floor that has caught up with it is landed on, though both are rising.
    if (!this.ground && toUpright(this.up, normal).y >= flatness)
      this.velocity = { x: this.velocity.x, y: Math.min(0, this.velocity.y) }
  }

  /** Forgets its motion. */
  stop(): void {
    this.velocity = this.carried = STILL
    this.ground = null
    this.#jam.clear()
    this.#drift = this.#jumpChance = 0
  }

  /** Moves the sweeper through one step. Returns the landing, if there was one. */
  step(sweeper: UprightSweeper, drive: Drive, seconds: number): { on: Bump; speed: number } | undefined {
    this.#keepInRange()
    const { ground, velocity } = this
    const isThrown =
      ground && this.#skidding && velocity.x * ground.normal.x + velocity.y * ground.normal.y > drive.gravity * seconds
    if (isThrown || (ground && weightIn(drive.water) < 0)) this.#leave(drive, 0)
    // A jump in the water is a stroke.
    if (isSwimming(drive.water)) this.#jumpChance = GRACE / 4
    if (this.#jumpWish > 0 && (this.ground || this.#jumpChance > 0)) this.#takeOff(drive)
    this.#jumpWish -= seconds
    this.#jumpChance -= seconds
    const isIdle = this.walking === 0 && !drive.water?.current
    const pull = Math.sign(drive.gravity * weightIn(drive.water))
    if (!isIdle) this.#jam.clear()
    else if (this.#jam.holds(sweeper, pull)) return void (this.velocity = STILL)
    const landing = this.ground
      ? void this.#walk(sweeper, drive, this.ground, seconds)
      : this.#fly(sweeper, drive, seconds)
    if (isIdle) this.#jam.note(sweeper, pull, this.ground)
    return landing
  }

  /** Blasts, bounces and a long fall add up without end. */
  #keepInRange(): void {
    const limited = (speed: number) => clamp(speed, -MAX_AMOUNT, MAX_AMOUNT)
    this.velocity = { x: limited(this.velocity.x), y: limited(this.velocity.y) }
    this.#drift = limited(this.#drift)
  }

  #walk(sweeper: UprightSweeper, drive: Drive, ground: Bump, seconds: number): void {
    const start = sweeper.at
    const { skin } = sweeper.hull
    let pace = this.#pace(drive, ground, seconds)
    if (pace === 0 && ground === this.#restsOn && sweeper.stillTouches(ground)) return void (this.velocity = STILL)
    const { wall, step } = stride(sweeper, drive, ground.normal, pace * seconds)
    if (wall) shove(wall, sweeper, pace, seconds)
    const reach = Math.abs(pace) * seconds + 2 * skin
    this.ground = step ? { ...step, normal: UP } : settleDown(sweeper, drive, reach, Math.sign(pace))
    if (pace !== 0 && !this.#skidding) this.ground ??= stepDown(sweeper, drive, ground.point, Math.sign(pace))
    // Rapier's answers tremble in their last digits, and those would add up.
    const isStill =
      (pace === 0 || wall) && Math.abs(start.x - sweeper.at.x) + Math.abs(start.y - sweeper.at.y) < skin / 2
    if (isStill && this.ground) sweeper.at = start
    this.#restsOn = pace === 0 ? this.ground : null
    if (wall) pace = 0
    const { normal } = this.ground ?? ground
    this.velocity = { x: pace * normal.y + 0, y: -pace * normal.x + 0 }
    if (!this.ground) this.#leave(drive, GRACE)
  }

  /** Its new speed along the ground. */
  #pace({ speed, gravity }: Drive, { normal, friction }: Bump, seconds: number): number {
    const [now, wanted] = [this.velocity.x * normal.y - this.velocity.y * normal.x, this.walking * speed]
    if (friction < SLIPPERY) {
      this.#skidding = true
      const grip = wanted === 0 ? friction * gravity * normal.y : STEERING.ice * speed
      return approach(now + gravity * normal.x * seconds, wanted, grip * seconds)
    }
    const pace = this.#skidding ? approach(now, wanted, GRIP * seconds) : wanted
    this.#skidding = pace !== wanted
    return pace
  }

  #takeOff(drive: Drive): void {
    this.#jam.clear()
    const lift = this.ground ? Math.max(0, this.carried.y) : 0
    if (this.ground && !this.#skidding) this.velocity = { x: this.walking * drive.speed, y: 0 }
    if (this.ground) this.#leave(drive, 0)
    this.velocity = { x: this.velocity.x, y: Math.max(this.velocity.y, drive.jumpSpeed + lift) }
    this.#jumpWish = this.#jumpChance = 0
  }

  #leave({ speed }: Drive, jumpChance: number): void {
    const { velocity, carried } = this
    const own = this.walking * speed
    // Pace that its walk has yet to gain is no drift against that walk.
    this.#drift = carried.x + (this.#skidding ? velocity.x - clamp(velocity.x, Math.min(0, own), Math.max(0, own)) : 0)
    this.velocity = { x: velocity.x + carried.x, y: velocity.y + carried.y }
    this.ground = null
    this.carried = STILL
    this.#jumpChance = jumpChance
  }

  #fly(sweeper: UprightSweeper, drive: Drive, seconds: number) {
    const own = this.walking * drive.speed
    if (drive.water) this.#beSlowed(drive.water, sweeper.hull.skin, seconds)
    const x = approach(this.velocity.x, this.#drift + own, STEERING.air * drive.speed * seconds)
    // Half of gravity before the move and half after, so that a jump is as high at any step length.
    const fall = (drive.gravity * weightIn(drive.water) * seconds) / 2
    const { velocity, landing, bounce, blocked } = fly(
      sweeper,
      drive,
      { x, y: this.velocity.y - fall },
      this.#drift,
      seconds,
    )
    this.velocity = { x: velocity.x, y: velocity.y - fall }
    if (bounce !== undefined) this.#drift += bounce
    else if (blocked === Math.sign(this.#drift)) this.#drift = 0
    if (landing && bounce !== undefined) this.#jumpChance = GRACE
    else if (landing) {
      const { normal } = (this.ground = landing.on)
      this.#skidding = this.#drift !== 0
      const pace = velocity.x * normal.y - (landing.on.friction < SLIPPERY ? velocity.y * normal.x : 0)
      this.velocity = { x: pace * normal.y + 0, y: -pace * normal.x + 0 }
    }
    return landing
  }

  #beSlowed(water: Water, least: number, seconds: number): void {
    const slowed = (speed: number) => (Math.abs(speed) < least ? 0 : speed * keptIn(water, seconds))
    this.#drift = water.current + slowed(this.#drift - water.current)
    this.velocity = {
      x: this.velocity.x,
      y: weightIn(water) === 0 ? slowed(this.velocity.y) : this.velocity.y * keptIn(water, seconds),
    }
  }
}

function approach(value: number, target: number, most: number): number {
  return Math.abs(target - value) <= most ? target : value + Math.sign(target - value) * most
}

/** Pushes a dynamic body that is in its way, up to its own pace. What is several times heavier stays put. */
function shove({ collider }: Bump, sweeper: UprightSweeper, pace: number, seconds: number): void {
  const body = collider.parent()
  if (!body?.isDynamic()) return
  const most = sweeper.hull.collider.mass() * GRIP * seconds
  const { up } = sweeper.hull
  const impulse = clamp((pace - toUpright(up, body.linvel()).x) * body.mass(), -most, most)
  if (impulse * pace > 0) body.applyImpulse({ ...fromUpright(up, { x: impulse, y: 0 }), z: 0 }, true)
}
