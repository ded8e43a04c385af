import { touchesOf } from '../../physics/bodies/contacts.js'
import { liftClearOf } from '../../physics/bodies/lift.js'
import type { Hull } from '../../physics/character/hull.js'
import type { Body, World } from '../../physics/rapier.js'
import type { Level } from '../level/Level.js'

/** It looks once in so many steps, and a body must be wedged twice in a row. */
const STEPS = 15

/** Frees the bodies that stay deep in a character because the land leaves them no room. They would tremble there for ever. */
export class Wedges {
  #steps = 0
  #deep = new Set<Body>()

  step(world: World, body: Body, hull: Hull, levels: readonly Level[]): void {
    if (++this.#steps % STEPS > 0) return
    const before = this.#deep
    const touches = touchesOf(world, body).filter(({ pushed, gap }) => pushed && gap < -hull.radius / 2)
    this.#deep = new Set(touches.flatMap(({ other }) => other.parent() ?? []))
    for (const other of this.#deep) {
      // A character leaves debris by itself.
      if (before.has(other) && other.isDynamic() && !levels.some((level) => level.isDebris(other)))
        free(world, other, hull, levels)
    }
  }
}

function free(world: World, body: Body, { center, radius, halfSpine }: Hull, levels: readonly Level[]): void {
  const walls = touchesOf(world, body).flatMap(({ other, gap }) => (gap < 0 && other.parent()) || [])
  const view = levels.find((level) => level.body && walls.includes(level.body))?.shownView()
  if (view) liftClearOf(body, view, [{ center, radius: radius + halfSpine }])
}
