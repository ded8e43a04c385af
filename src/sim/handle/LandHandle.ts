import type { Change } from '../../core/edit/change.js'
import type { CarveOptions, Edit, FillOptions } from '../../core/edit/edit.js'
import type { Shape } from '../../core/edit/shapes.js'
import type { Point, PointLike } from '../../core/geometry/point.js'
import type { Hit, SweepHit } from '../../core/query/hit.js'
import type { SurfaceOptions } from '../../core/query/nearestSurface.js'
import type { SpawnOptions } from '../../core/query/spawnPoints.js'

/** The edits and queries of every handle. Shapes, points and distances are in world units, and a `Change` is in map pixels. */
export interface LandHandle<Vector> {
  /** Removes the land in a shape, but for materials that resist. It pushes nothing. */
  carve(shape: Shape, options?: CarveOptions): Change
  /** Adds land in a shape, and lifts out the bodies it buries. */
  fill(shape: Shape, options?: FillOptions): Change
  apply(edit: Edit): Change
  /** Goes back to the level's first land, and clears the debris. */
  reset(): Change
  /** Brings the colliders up to date now. Not for use inside a Rapier query's callback. */
  flush(): void

  isSolid(point: PointLike): boolean
  materialAt(point: PointLike): string | null
  overlaps(shape: Shape): boolean
  raycast(origin: PointLike, direction: PointLike, maxDistance?: number): Hit<Vector> | null
  sweep(from: PointLike, to: PointLike, radius: number): SweepHit<Vector> | null
  nearestSurface(point: PointLike, maxDistance?: number, options?: SurfaceOptions): Hit<Vector> | null
  spawnPoints(options: SpawnOptions): Vector[]

  /** From world units to map pixels. */
  toMap(point: PointLike): Point
  /** From map pixels to world units. */
  toWorld(point: PointLike): Vector
}
