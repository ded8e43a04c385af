import type { RapierRigidBody } from '@react-three/rapier'
import type { Group, Vector3 } from 'three'
import type { Change } from '../core/edit/change.js'
import type { CarveOptions, Edit, FillOptions } from '../core/edit/edit.js'
import type { Shape } from '../core/edit/shapes.js'
import type { Point, PointLike } from '../core/geometry/point.js'
import type { Hit, SweepHit } from '../core/query/hit.js'
import type { SurfaceOptions } from '../core/query/nearestSurface.js'
import type { SpawnOptions } from '../core/query/spawnPoints.js'
import type { Terrain } from '../core/Terrain.js'
import type { Explosion, ExplosionOptions } from './explosion.js'

/**
 * Acts on a mounted terrain, from inside or outside the canvas. Shapes, points and distances are in world units, and a
 * `Change` is in map pixels. After unmount, edits do nothing and queries miss. Queries see land, not debris.
 */
export interface TerrainHandle {
  /** The model of the present level, in map pixels. */
  readonly terrain: Terrain
  readonly object: Group
  /** `null` without colliders. */
  readonly body: RapierRigidBody | null

  /** As `useExplosion` does, on this terrain alone. */
  explode(point: PointLike, options?: Omit<ExplosionOptions, 'terrain'>): Explosion
  /** Removes the land in a shape, but for materials that resist. It pushes nothing. */
  carve(shape: Shape, options?: CarveOptions): Change
  /** Adds land in a shape, and lifts out the bodies it buries. */
  fill(shape: Shape, options?: FillOptions): Change
  apply(edit: Edit): Change
  /** Goes back to the level's first land, and clears the debris. */
  reset(): Change
  /** Brings the picture and the colliders up to date now. Not for use inside a Rapier query's callback. */
  flush(): void
  /** Hears each change, across levels. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void

  isSolid(point: PointLike): boolean
  materialAt(point: PointLike): string | null
  overlaps(shape: Shape): boolean
  raycast(origin: PointLike, direction: PointLike, maxDistance?: number): Hit<Vector3> | null
  sweep(from: PointLike, to: PointLike, radius: number): SweepHit<Vector3> | null
  nearestSurface(point: PointLike, maxDistance?: number, options?: SurfaceOptions): Hit<Vector3> | null
  spawnPoints(options: SpawnOptions): Vector3[]

  /** From world units to map pixels. */
  toMap(point: PointLike): Point
  /** From map pixels to world units. */
  toWorld(point: PointLike): Vector3
}
