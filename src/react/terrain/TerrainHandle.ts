import type { RapierRigidBody } from '@react-three/rapier'
import type { RefObject } from 'react'
import type { Group, Vector3 } from 'three'
import type { Change } from '../../core/edit/change.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { WindowOptions } from '../../core/land/window.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Explosion } from '../../sim/explosion/Explosion.js'
import type { BlastOptions } from '../../sim/explosion/options.js'
import type { LandHandle } from '../../sim/handle/LandHandle.js'
import type { ExplosionHit } from '../explosions/ExplosionHit.js'
import type { Debris } from './Debris.js'

/**
 * Acts on a mounted terrain, from inside or outside the canvas. Shapes, points and distances are in world units, and a
 * `Change` is in map pixels. After unmount, edits do nothing and queries miss.
 */
export interface TerrainHandle extends LandHandle<Vector3, Debris> {
  /** The model of the present level, in map pixels. */
  readonly terrain: Terrain
  readonly object: Group
  /** `null` without colliders. */
  readonly body: RapierRigidBody | null

  /** As `useExplosion` does, on this terrain alone. */
  explode(point: PointLike, options?: BlastOptions<ExplosionHit>): Explosion
  /** Hears each change, across levels. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void
  /** The flat, unlit land with a pixel for each of the map's. It is clear in the air, and has no backdrop and no debris. */
  toImage(options?: WindowOptions): Promise<Pixels & { data: Uint8ClampedArray<ArrayBuffer> }>
}

export interface ExplosionOptions extends BlastOptions<ExplosionHit> {
  /** Carves only this terrain: its name, its handle or a ref to that. @default every terrain */
  terrain?: string | TerrainHandle | RefObject<TerrainHandle | null>
}
