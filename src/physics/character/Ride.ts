import { invert, pose, transformPoint } from '../../core/geometry/affine.js'
import { length, type Point } from '../../core/geometry/point.js'
import { isAlive, type Body, type Engine } from '../rapier.js'
import type { Hull } from './hull.js'

type Rotation = ReturnType<Body['rotation']>

const frameOf = (at: Point, { z, w }: Rotation) => pose(at, 2 * Math.atan2(z, w))

/** A place on a body that moves, where a character stands. */
export class Ride {
  readonly #local: Point

  constructor(
    private readonly engine: Engine,
    readonly body: Body,
    at: Point,
  ) {
    this.#local = transformPoint(invert(frameOf(body.translation(), body.rotation())), at.x, at.y)
  }

  /** Where the place is now, or `null` if the body is gone. */
  now(): Point | null {
    const { body } = this
    if (!isAlive(this.engine.world, body)) return null
    return transformPoint(frameOf(body.translation(), body.rotation()), this.#local.x, this.#local.y)
  }

  /**
   * Whether it is on a dynamic body, and has not yet strayed far enough from the hull to be followed.
   * If a character trembled with that body, each would keep the other awake.
   */
  onlyTrembles({ center, skin }: Hull, seconds: number): boolean {
    const now = this.now()
    if (!now || !this.body.isDynamic()) return false
    const { x, y } = this.velocity(seconds)
    return length(now.x + x * seconds - center.x, now.y + y * seconds - center.y) < skin / 2
  }

  /** How the place will move in the coming step, as far as can be told. */
  velocity(seconds: number): Point {
    const { body } = this
    const now = this.now()!
    if (body.bodyType() !== this.engine.rapier.RigidBodyType.KinematicPositionBased) {
      const { x, y } = body.velocityAtPoint({ ...now, z: body.translation().z })
      return { x, y }
    }
    const next = transformPoint(frameOf(body.nextTranslation(), body.nextRotation()), this.#local.x, this.#local.y)
    return { x: (next.x - now.x) / seconds, y: (next.y - now.y) / seconds }
  }
}
