import type { NamedMaterial } from '../core/rules.js'
import type { ColliderDesc, Engine } from './rapier.js'

/** How a terrain and its debris meet other bodies. */
export interface Surface {
  /** Thickness along z, in world units. */
  depth: number
  friction: number
  restitution: number
  collisionGroups: number
  /** Whether anybody listens for collisions. */
  events: boolean
}

export function hasOwnFeel({ friction, restitution }: NamedMaterial): boolean {
  return friction !== undefined || restitution !== undefined
}

/** Rapier averages the two sides of a contact, which would make ice merely smooth. So a slippery or bouncy material wins. */
export function withSurface(
  { rapier }: Engine,
  desc: ColliderDesc,
  surface: Surface,
  { friction, restitution }: NamedMaterial,
): ColliderDesc {
  const { Min, Max } = rapier.CoefficientCombineRule
  if (friction !== undefined && friction < 0.5) desc.setFrictionCombineRule(Min)
  if (restitution) desc.setRestitutionCombineRule(Max)
  return desc
    .setFriction(friction ?? surface.friction)
    .setRestitution(restitution ?? surface.restitution)
    .setCollisionGroups(surface.collisionGroups)
    .setActiveEvents(surface.events ? rapier.ActiveEvents.COLLISION_EVENTS : rapier.ActiveEvents.NONE)
}
