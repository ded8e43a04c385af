import { clamp, length } from '../../core/geometry/point.js'
import { MAX_AMOUNT } from '../../physics/character/limits.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'

const warned = /* @__PURE__ */ new WeakSet<PhysicsWorld>()

/** The part of the world's gravity that pulls down. Where that is not most of it, there is a warning, once for a world. */
export function gravityOf(physics: PhysicsWorld): number {
  const { x, y, z } = physics.world.gravity
  if (length(x, z) > -y && !warned.has(physics)) {
    warned.add(physics)
    console.warn(
      `react-destructible-terrain: A character falls only along −y, and the world's gravity is (${x}, ${y}, ${z}). ` +
        'Give it the option `gravity` to say how fast it falls, or use a dynamic body.',
    )
  }
  return clamp(-y, 0, MAX_AMOUNT) || 0
}
