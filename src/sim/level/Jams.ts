import type { Census } from '../../physics/bodies/Census.js'
import { touchesOf, type Touch } from '../../physics/bodies/contacts.js'
import { liftClearOf } from '../../physics/bodies/lift.js'
import { reachOf } from '../../physics/bodies/Silhouette.js'
import type { Body } from '../../physics/rapier.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'
import type { Scene } from './Scene.js'

/** It looks once in so many steps, by when a jam that is still has fallen asleep, and so many times after land has grown. */
const LOOKS = { steps: 180, count: 2 }

/** How deep a jammed body is in the land and in a neighbour together, as a share of its reach. */
const DEEP = 0.15

/** Frees the bodies that new land has crowded into too small a place. Rapier would shake them there for ever. */
export class Jams {
  #looksLeft = 0
  #steps = 0
  #jammed = new Set<Body>()

  constructor(
    private readonly physics: PhysicsWorld,
    private readonly level: Scene,
  ) {}

  /** Whether bodies may still be crowded. */
  get isWatching(): boolean {
    return this.#looksLeft > 0
  }

  /** Land has grown. */
  watch(): void {
    this.#looksLeft = LOOKS.count
  }

  afterStep(census: Census): void {
    if (this.isWatching && ++this.#steps % LOOKS.steps === 0) this.#look(census)
  }

  /** A body must be jammed twice in a row. Lifting it frees its neighbours. */
  #look(census: Census): void {
    const before = this.#jammed
    const view = this.level.shownView()
    const freed = new Set<Body>()
    this.#jammed = new Set()
    for (const { body } of census.awakeIn(this.level.bounds)) {
      const neighbours = freed.has(body) ? null : this.#jamOf(body)
      if (!neighbours) continue
      this.#jammed.add(body)
      if (!view || !before.has(body)) continue
      const discs = neighbours.map((other) => ({ center: other.translation(), radius: reachOf(other) }))
      liftClearOf(body, view, discs)
      for (const other of neighbours) freed.add(other)
    }
    this.#looksLeft = this.#jammed.size > 0 ? LOOKS.count : this.#looksLeft - 1
  }

  /** The bodies around one that is jammed. */
  #jamOf(body: Body): Body[] | null {
    const isLoose = (each: Body | null): each is Body => each !== null && each.isDynamic() && !this.level.isDebris(each)
    if (!isLoose(body)) return null
    const touches = touchesOf(this.physics.world, body)
    const others = touches.filter(({ other }) => isLoose(other.parent()))
    // Rapier 0.21 does not always say how hard a wall pushed.
    const walls = touches.filter(({ other }) => other.parent() === this.level.body)
    const depths = [walls, others.filter(({ pushed }) => pushed)].map(depthOf)
    if (depths.includes(0) || depths[0] + depths[1] < DEEP * reachOf(body)) return null
    return [...new Set(others.map(({ other }) => other.parent()!))]
  }
}

function depthOf(touches: readonly Touch[]): number {
  return touches.reduce((depth, { gap }) => Math.max(depth, -gap), 0)
}
