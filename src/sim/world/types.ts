import type { Change } from '../../core/edit/change.js'
import type { Fluids } from '../../core/fluids/Fluids.js'
import type { FluidsOptions } from '../../core/fluids/options.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Body } from '../../physics/rapier.js'
import type { CharacterControls } from '../character/options.js'
import type { CollapseOptions } from '../collapse/options.js'
import type { DebrisPiece } from '../debris/Debris.js'
import type { BlastHit, Explosion } from '../explosion/Explosion.js'
import type { BlastOptions } from '../explosion/options.js'
import type { FireOptions } from '../fire/options.js'
import type { LandHandle } from '../handle/LandHandle.js'
import type { LandOptions } from '../handle/LandOptions.js'
import type { ShotImpact, ShotOptions } from '../projectile/shot.js'

/** In world units. */
export interface WorldPoint {
  x: number
  y: number
  z: number
}

/** `{ x, y, z }` or `[x, y, z]`. z may be left out. */
export type WorldPosition = PointLike | Readonly<WorldPoint>

/** The same options give the same coordinates and bodies as the component's props. */
export interface WorldTerrainOptions extends LandOptions<WorldDebris> {
  /** Of the map's centre, or along an endless axis its pixel 0, in world units. @default the origin */
  position?: WorldPosition
  /** About z, counter-clockwise, in radians. @default 0 */
  angle?: number
  /** Gives the level liquids and grains: their options, or a `Fluids` of this terrain that you own. @default none */
  fluids?: Fluids | (FluidsOptions & Pick<WorldTerrainOptions, 'buoyancy'>)
  /** Whether bodies float in the fluids, and characters swim. @default true */
  buoyancy?: boolean
  /** Lets materials with a `burnSpeed` burn. @default none */
  fire?: FireOptions
  /** Lets materials with a `maxLoad` give way, and debris shatter. It needs `islands: 'detach'`. @default none */
  collapse?: CollapseOptions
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
export type WorldExplosionHit = BlastHit<WorldPoint, Body>

export interface WorldExplosionOptions extends BlastOptions<WorldExplosionHit> {
  /** Carves only this terrain: its name or its handle. @default every terrain */
  terrain?: string | WorldTerrainHandle
}

/** What a projectile met, in world units. */
export type WorldImpact = ShotImpact<WorldPoint, Body, WorldTerrainHandle>

/** What a projectile can be told to pass through. */
export type WorldIgnorable = Body | WorldTerrainHandle | null | undefined

export type WorldProjectileOptions = ShotOptions<WorldImpact, WorldIgnorable>

/** A piece of land that has become a body. */
export type WorldDebris = DebrisPiece<Body>

/** What `TerrainWorld.character` returns. */
export interface WorldCharacter extends CharacterControls<WorldPoint> {
  /** Stops moving the body, and leaves it in the world. */
  dispose(): void
}
