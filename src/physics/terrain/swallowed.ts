// Rapier's contacts do not hold against land that moves. Walls are hollow, a jump or a new scale has no speed, and `ccd`
// holds a body back while the land goes on. So each step of a moving land is checked against the model.
import { transformBounds, transformPoint } from '../../core/geometry/affine.js'
import { padBounds } from '../../core/geometry/bounds.js'
import { length, side, type Point } from '../../core/geometry/point.js'
import { mapBounds } from '../../core/land/land.js'
import { WallKind } from '../../core/land/walls.js'
import { materialAt, type View } from '../../core/query/hit.js'
import { forEachWallNear } from '../../core/query/nearbyWalls.js'
import { pixelSize, type Space } from '../../core/space.js'
import { reachesSlab } from '../bodies/footprint.js'
import { liftBuried, type Growth } from '../bodies/lift.js'
import { groupsMeet } from '../groups.js'
import { solidCollidersOf, type Body, type Collider, type Engine } from '../rapier.js'

/** Land that goes farther than this in a step, in map pixels, has jumped, and did not pass through what lay between. */
const JUMP = 64

/** Along z, bodies are sorted out later. */
const ANY_Z = 1e9

/** The land where a step leaves it. */
export type MovedLand = Pick<Growth, 'view' | 'z' | 'surface'>

/** A body in the air before a step. */
export interface Bystander {
  body: Body
  /** Where its centre would be after the step, if it moved with the land. `null` where the land jumps. */
  carried: Point | null
}

/** Call it before the step. `from` is where the land was, or `null` if it was scaled to nothing. */
export function bystandersOf({ world }: Engine, { view, z }: MovedLand, from: Space | null): Bystander[] {
  const { fromUnits } = view.space
  const jump = JUMP * pixelSize(fromUnits)
  const { minX, minY, maxX, maxY } = padBounds(transformBounds(fromUnits, mapBounds(view.land)), jump)
  const near = new Set<Body | null>()
  world.collidersWithAabbIntersectingAabb(
    { x: (minX + maxX) / 2, y: (minY + maxY) / 2, z },
    { x: (maxX - minX) / 2, y: (maxY - minY) / 2, z: ANY_Z },
    // A collider that was removed since the last step is still found.
    (collider: Collider | null) => Boolean(near.add(collider?.parent() ?? null)),
  )
  return [...near].flatMap((body) => {
    if (!body?.isDynamic()) return []
    if (!from) return { body, carried: null }
    const center = body.worldCom()
    // One that was in the land already is there on purpose.
    if (materialAt({ ...view, space: from }, center) !== null) return []
    const { x, y } = transformPoint(from.toUnits, center.x, center.y)
    const carried = transformPoint(fromUnits, x, y)
    return { body, carried: length(carried.x - center.x, carried.y - center.y) > jump ? null : carried }
  })
}

/** Call it after the step. A body that a wall has passed goes back to its own side, and one that the land fell on is lifted. */
export function freeSwallowed(engine: Engine, land: MovedLand, bystanders: readonly Bystander[]): void {
  const { view } = land
  const swallowed = new Set<Body>()
  for (const { body, carried } of bystanders) {
    if (engine.world.getRigidBody(body.handle) !== body) continue
    const center = body.worldCom()
    const isIn = carried ? entersLand(view, carried, center) : materialAt(view, center) !== null
    if (!isIn || !solidCollidersOf(body).some((collider) => isStopped(engine, collider, land, center))) continue
    swallowed.add(body)
    if (!carried) continue
    const { x, y, z } = body.translation()
    body.setTranslation({ x: x + carried.x - center.x, y: y + carried.y - center.y, z }, true)
    body.setLinvel({ x: 0, y: 0, z: 0 }, true)
  }
  if (swallowed.size === 0) return
  liftBuried(engine.world, { ...land, before: view.land, bounds: mapBounds(view.land) }, (body) => !swallowed.has(body))
}

/** Whether a path crosses a wall from the air. A lone pixel has no collider, and does not count. */
function entersLand(view: View, from: Point, to: Point): boolean {
  const turn = (a: Point, b: Point, c: Point) => side(a.x, a.y, b.x, b.y, c.x, c.y)
  let enters = false
  forEachWallNear(view, from, to, 0, (a, b, _, kind) => {
    if (kind === WallKind.lonePixel || turn(from, to, a) * turn(from, to, b) > 0) return
    enters ||= turn(a, b, from) <= 0 && turn(a, b, to) > 0
  })
  return enters
}

/** Whether the land ought to keep `center` out, as a point of this collider. A hook may let it through on purpose. */
function isStopped({ rapier }: Engine, collider: Collider, { z, surface }: MovedLand, center: Point): boolean {
  return (
    groupsMeet(collider.collisionGroups(), surface.collisionGroups) &&
    groupsMeet(collider.solverGroups(), 0xffffffff) &&
    !(collider.activeHooks() & rapier.ActiveHooks.FILTER_CONTACT_PAIRS) &&
    reachesSlab(collider, z, surface.depth) &&
    collider.containsPoint({ ...center, z: collider.translation().z })
  )
}
