import type { RapierRigidBody } from '@react-three/rapier'
import { Vector3, type Object3D } from 'three'
import type { Point } from '../core/geometry/point.js'
import { nearestSurface } from '../core/query/nearestSurface.js'
import { sweep } from '../core/query/sweep.js'
import { castBall, touchedCollider, type Contact } from '../physics/bodyContact.js'
import { groupsMeet, SURFACE_GROUPS } from '../physics/groups.js'
import { collidersOf, type Body, type Collider } from '../physics/rapier.js'
import type { Simulation } from './Simulation.js'
import type { Stage } from './Stage.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** What a projectile met, in world units. */
export interface Impact {
  point: Vector3
  /** Of length 1, pointing away from what was hit. */
  normal: Vector3
  /** For land and debris. Otherwise `null`. */
  material: string | null
  /** The terrain that was hit, or that the debris came from. Otherwise `null`. */
  terrain: TerrainHandle | null
  /** The body that was hit, if there is one. */
  body: RapierRigidBody | null
  /** Its object, with its `name` and `userData`. */
  object: Object3D | null
}

export interface Flight {
  stage: Stage
  simulation: Simulation
  body: Body
  radius: number
  ignored: readonly (Body | null | undefined)[]
}

/** The first thing that a projectile meets between two points. Land is read from the model, so nothing gets past it. */
export function impactAlong(flight: Flight, from: Point & { z: number }, to: Point): Impact | null {
  const { stage, simulation, body, radius, ignored } = flight
  const groups = collidersOf(body)[0]?.collisionGroups() ?? 0xffffffff
  const terrains = stage.terrainsFor(simulation)
  const isTerrain = (collider: Collider) =>
    terrains.some(({ handle }) => handle.body && handle.body === collider.parent())
  const contact = castBall(
    simulation,
    from,
    to,
    radius,
    groups,
    (collider) => isTarget(flight, collider) && !isTerrain(collider),
  )

  let best = contact && { distance: contact.distance, impact: describe(flight, contact) }
  for (const terrain of terrains) {
    const { handle, settings } = terrain
    if (
      (handle.body && ignored.includes(handle.body)) ||
      !groupsMeet(groups, settings.body?.collisionGroups ?? SURFACE_GROUPS)
    )
      continue
    const view = terrain.view()
    const hit = view && sweep(view, from, to, radius)
    if (!hit || (best && best.distance < hit.distance)) continue
    const where = vectors(hit, terrain.placement.get().z)
    best = {
      distance: hit.distance,
      impact: { ...where, material: hit.material, terrain: handle, body: handle.body, object: handle.object },
    }
  }
  return best?.impact ?? null
}

/** What touched the projectile in the last step: a body that ran into it, or anything that its larger collider met. */
export function impactByTouch(flight: Flight): Impact | null {
  const contact = touchedCollider(flight.simulation, flight.body, (collider) => isTarget(flight, collider))
  return contact && describe(flight, contact)
}

function isTarget({ body, ignored }: Flight, collider: Collider): boolean {
  const parent = collider.parent()
  return !parent || (parent !== body && !ignored.includes(parent))
}

function describe({ stage, simulation }: Flight, contact: Contact): Impact {
  const body = contact.collider.parent()
  const found = {
    ...vectors(contact, contact.collider.translation().z),
    body,
    object: simulation.objectOf(body, contact.collider),
  }
  for (const terrain of stage.terrainsFor(simulation)) {
    const piece = [...(terrain.level?.debris.pieces ?? [])].find(({ physics }) => physics.body === body)
    const view = piece ? piece.view() : body && body === terrain.handle.body ? terrain.view() : null
    if (view)
      return {
        ...found,
        material: nearestSurface(view, contact.point, Infinity)?.material ?? null,
        terrain: terrain.handle,
      }
  }
  return { ...found, material: null, terrain: null }
}

function vectors({ point, normal }: { point: Point; normal: Point }, z: number) {
  return { point: new Vector3(point.x, point.y, z), normal: new Vector3(normal.x, normal.y, 0) }
}
