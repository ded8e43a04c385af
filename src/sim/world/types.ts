import type { Change } from '../../core/edit/change.js'
import type { Fluids } from '../../core/fluids/Fluids.js'
import type { FluidsOptions } from '../../core/fluids/options.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Body } from '../../physics/rapier.js'
import type { DebrisRemoval, WorldDebris } from '../debris/Debris.js'
import type { Explosion } from '../explosion/Explosion.js'
import type { BlastOptions } from '../explosion/options.js'
import type { LandHandle } from '../handle/LandHandle.js'
import type { DebrisOptions } from '../level/options.js'

/** In world units. */
export interface WorldPoint {
  x: number
  y: number
  z: number
}

/** `{ x, y, z }` or `[x, y, z]`. z may be left out. */
export type WorldPosition = PointLike | Readonly<WorldPoint>

/** The same options give the same coordinates and bodies as the component's props. */
export interface WorldTerrainOptions {
  /** Of the map's centre, in world units. @default the origin */
  position?: WorldPosition
  /** About z, counter-clockwise, in radians. @default 0 */
  angle?: number
  /** In world units. The height follows the map. @default 32 map pixels to a unit */
  width?: number
  /** The colliders' thickness along z, in world units. @default 2 */
  depth?: number
  /** With `false`, land that comes loose turns to dust. @default "trimesh" */
  colliders?: 'trimesh' | 'polyline' | false
  /** Adds the inside of the land as a sensor, for bodies in the projectiles' collision group. @default false */
  interior?: boolean
  /** Use `'kinematicPosition'` for a terrain that moves, so that it carries bodies along. @default "fixed" */
  type?: 'fixed' | 'kinematicPosition'
  /** For materials with none of their own. @default 0.5 */
  friction?: number
  /** For materials with none of their own. @default 0 */
  restitution?: number
  /** Rapier's, for the surface and the debris. @default meets everything */
  collisionGroups?: number
  /** What becomes of land that `islands: 'detach'` lets fall. */
  debris?: DebrisOptions
  /** Gives the level liquids and grains: their options, or a `Fluids` of this terrain that you own. @default none */
  fluids?: Fluids | (FluidsOptions & Pick<WorldTerrainOptions, 'buoyancy'>)
  /** Whether bodies float in the fluids, and characters swim. @default true */
  buoyancy?: boolean
  /** Steps between updates of the colliders. With `'manual'`, call `flush`. @default 1 */
  flushEvery?: number | 'manual'
  /** Names the terrain for `explode`. */
  name?: string
  /** Each change, at once. It is in map pixels. */
  onChange?: (change: Change) => void
  /** Each piece of land that becomes a body. */
  onDebris?: (debris: WorldDebris) => void
  /** Each piece that `onDebris` has reported, when it goes. */
  onDebrisRemove?: (removal: DebrisRemoval) => void
}

/** Acts on a terrain in a `TerrainWorld`. After `remove`, edits do nothing and queries miss. */
export interface WorldTerrainHandle extends LandHandle<WorldPoint, WorldDebris> {
  /** The model, in map pixels. */
  readonly terrain: Terrain
  /** `null` without colliders. */
  readonly body: Body | null
  /** As the world's `explode` does, on this terrain alone. */
  explode(point: PointLike, options?: BlastOptions<WorldExplosionHit>): Explosion
  /** Hears each change. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void
  /** Queries follow at once, and the body in the next step. A z or an angle that is left out stays as it is. */
  moveTo(position: WorldPosition, angle?: number): void
  /** Takes the terrain and its debris out of the world. The `Terrain` keeps its land. */
  remove(): void
}

/** A body that felt a blast, in world units. */
export interface WorldExplosionHit {
  body: Body
  /** The point of the body nearest to the blast. */
  point: WorldPoint
  /** The way it is pushed, of length 1. */
  direction: WorldPoint
  /** From the blast to `point`. */
  distance: number
  /** From 1 at the centre to 0 at `reach`, less any cover. */
  strength: number
}

export interface WorldExplosionOptions extends BlastOptions<WorldExplosionHit> {
  /** Carves only this terrain: its name or its handle. @default every terrain */
  terrain?: string | WorldTerrainHandle
}

/** What a projectile met, in world units. */
export interface WorldImpact {
  point: WorldPoint
  /** Of length 1, pointing away from what was hit. */
  normal: WorldPoint
  /** For land and debris. Otherwise `null`. */
  material: string | null
  /** The terrain that was hit, or that the debris came from. Otherwise `null`. */
  terrain: WorldTerrainHandle | null
  /** The body that was hit, if there is one. */
  body: Body | null
}

type WorldIgnorable = Body | WorldTerrainHandle | null | undefined

export interface WorldProjectileOptions {
  /** In world units. Use that of the body's collider. */
  radius: number
  /** Called once, after the step of the first contact. Removing the body is up to you. */
  onImpact: (impact: WorldImpact) => void
  /** Bodies and terrains that do not set it off, such as the shooter. */
  ignore?: WorldIgnorable | readonly WorldIgnorable[]
  /** `false` never arms it. @default true */
  enabled?: boolean
}
