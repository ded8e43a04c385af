import { callable, nonNegative, object } from '../../core/arguments.js'
import type { Point } from '../../core/geometry/point.js'
import { bodyIn, type Body } from '../../physics/rapier.js'
import { Level } from '../level/Level.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import { strikeAlong, strikeByTouch, type Strike } from './findImpact.js'

/** What a projectile is now. It is asked at each step, because a ref or an option may have changed. */
export interface ProjectileSource {
  body(): Body | null
  radius(): number
  ignored(): readonly (Body | Level | null | undefined)[]
  onStrike(strike: Strike): void
}

export function checkProjectile(options: { radius: number; onImpact: unknown }): void {
  nonNegative('radius', object('options', options).radius)
  callable('onImpact', options.onImpact)
}

/** Watches a body for its first contact. */
export class Projectile {
  spent = false
  #start?: { at: Point & { z: number }; velocity: Point | null }

  constructor(
    readonly physics: PhysicsWorld,
    private readonly source: ProjectileSource,
  ) {}

  beforeStep(): void {
    const body = this.armedBody()
    this.#start = body ? { at: body.translation(), velocity: body.isDynamic() ? body.linvel() : null } : undefined
  }

  /** The world has moved by an offset. */
  shift({ x, y }: Point): void {
    const at = this.#start?.at
    if (at) Object.assign(at, { x: at.x + x, y: at.y + y })
  }

  afterStep(levels: readonly Level[]): void {
    const { source, physics } = this
    const start = this.#start
    this.#start = undefined
    const body = this.armedBody()
    if (!body) return
    const ignored = source
      .ignored()
      .map((entry) => (!entry || entry instanceof Level ? (entry ?? null) : bodyIn(physics.world, entry)))
    const shot = { engine: physics, levels, body, radius: source.radius(), ignored }
    const end = body.translation()
    const { at, velocity } = start ?? { at: end, velocity: null }
    // Where it was headed comes first, because a bounce hides the contact. Only now is the step's length known.
    const { timestep } = physics.world
    const strike =
      (velocity && strikeAlong(shot, at, { x: at.x + velocity.x * timestep, y: at.y + velocity.y * timestep })) ??
      strikeAlong(shot, at, end) ??
      strikeByTouch(shot)
    if (!strike) return
    this.spent = true
    source.onStrike(strike)
  }

  armedBody(): Body | null {
    const given = this.spent ? null : this.source.body()
    const body = given && bodyIn(this.physics.world, given)
    return body?.isEnabled() ? body : null
  }
}
