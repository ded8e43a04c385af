import { length } from '../../core/geometry/point.js'
import { pixelSize } from '../../core/space.js'
import type { Census } from '../../physics/bodies/Census.js'
import { touchesOf } from '../../physics/bodies/contacts.js'
import { isInPlace, motionOf, type Pose } from '../../physics/pose.js'
import type { Body } from '../../physics/rapier.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { Scene } from './Scene.js'

/** It looks once in so many steps. A body must stay for so many looks, which gives `Jams` its turn first, and shake in so many of them. */
const LOOKS = { steps: 30, stays: 16, shakes: 4 }

/** A body shakes when it is faster than so many map pixels or radians a second. */
const SHAKE = { pixels: 0.25, angle: 0.02 }

interface Stay {
  readonly pose: Pose
  looks: number
  shakes: number
}

/**
 * Puts to sleep the piles that are wedged in the land, and shake there without going anywhere. Rapier would keep them awake
 * for ever, and with them all debris that they touch. A pile that is still, and yet awake, is so by the game's wish.
 */
export class Trembles {
  readonly #isNeeded: boolean
  #isWatching = false
  #steps = 0
  #stays = new Map<Body, Stay>()

  constructor(
    private readonly physics: PhysicsWorld,
    private readonly level: Scene,
  ) {
    // 0.21 lets such piles sleep by itself, and would not wake a body again that must not sleep.
    this.#isNeeded = physics.rapier.version().startsWith('0.19.')
  }

  /** The land has changed. It is watched until all on it sleep. */
  watch(): void {
    this.#isWatching = this.#isNeeded
  }

  afterStep(census: Census): void {
    if (!this.#isWatching || ++this.#steps % LOOKS.steps > 0) return
    const view = this.level.shownView()
    if (!view) return
    const pixel = pixelSize(view.space.fromUnits)
    this.#stays = new Map(census.awakeIn(this.level.bounds).map(({ body }) => [body, this.#stayOf(body, pixel)]))
    this.#isWatching = this.#stays.size > 0
    const seen = new Set<Body>()
    for (const [body, stay] of this.#stays) {
      if (stay.looks % LOOKS.stays > 0) continue
      if (stay.shakes >= LOOKS.shakes && !seen.has(body)) this.#lullPile(body, seen)
      stay.shakes = 0
    }
  }

  #stayOf(body: Body, pixel: number): Stay {
    const { pose, velocity, spin } = motionOf(body)
    const stay = this.#stays.get(body)
    if (!stay || !isInPlace(stay.pose, pose, pixel)) return { pose, looks: 0, shakes: 0 }
    stay.looks++
    if (length(velocity.x, velocity.y) > SHAKE.pixels * pixel || Math.abs(spin) > SHAKE.angle) stay.shakes++
    return stay
  }

  /** A pile sleeps as a whole, or not at all. What floats is kept awake for as long as it rises, and its lift would pass for shaking. */
  #lullPile(first: Body, seen: Set<Body>): void {
    const { world } = this.physics
    const pile = new Set([first])
    let isOnLand = false
    for (const body of pile) {
      seen.add(body)
      for (const { other } of touchesOf(world, body)) {
        const neighbour = other.parent()
        isOnLand ||= neighbour === this.level.body
        if (neighbour?.isDynamic() && !neighbour.isSleeping()) pile.add(neighbour)
      }
    }
    const maySleep = (body: Body) => (this.#stays.get(body)?.looks ?? 0) >= LOOKS.stays && !this.level.isCarried(body)
    if (isOnLand && [...pile].every(maySleep)) for (const body of pile) body.sleep()
  }
}
