import type { Point } from '../../core/geometry/point.js'
import type { Body, World } from '../rapier.js'

/** Moves every body but what `stays`, and every collider that has none. Each keeps its motion, and where it is sent. */
export function shiftWorld(world: World, offset: Point, stays: (body: Body) => boolean): void {
  const moved = ({ x, y, z }: Point & { z: number }) => ({ x: x + offset.x, y: y + offset.y, z })
  for (const body of world.bodies.getAll()) {
    if (stays(body)) continue
    const [now, next] = [body.translation(), body.nextTranslation()]
    body.setTranslation(moved(now), false)
    if (body.isKinematic() && (next.x !== now.x || next.y !== now.y || next.z !== now.z))
      body.setNextKinematicTranslation(moved(next))
  }
  for (const collider of world.colliders.getAll())
    if (!collider.parent()) collider.setTranslation(moved(collider.translation()))
  world.propagateModifiedBodyPositionsToColliders()
}
