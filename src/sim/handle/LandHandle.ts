import type { Change } from '../../core/edit/change.js'
import type { CarveOptions, Edit, FillOptions } from '../../core/edit/edit.js'
import type { Shape } from '../../core/edit/shapes.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { Point, PointLike } from '../../core/geometry/point.js'
import type { Hit, SweepHit } from '../../core/query/hit.js'
import type { SurfaceOptions } from '../../core/query/nearestSurface.js'
import type { SpawnOptions } from '../../core/query/spawnPoints.js'
import type { Snapshot } from '../../core/state/snapshot.js'
import type { DebrisYield } from '../debris/Debris.js'
import type { FireHandle } from '../fire/FireHandle.js'
import type { FluidsHandle } from '../fluids/FluidsHandle.js'

/** A hit's `debris` is the piece that was hit, or `null` for land. */
export interface WithDebris<Vector, Debris> {
  /** The change is that of the land. Its `debris` is what was taken from pieces, and is absent where none was carved. */
  carve(shape: Shape, options?: CarveOptions): Change & { debris?: DebrisYield }
  isSolid(point: PointLike): boolean
  materialAt(point: PointLike): string | null
  wearAt(point: PointLike): number
  overlaps(shape: Shape): boolean
  raycast(
    origin: PointLike,
    direction: PointLike,
    maxDistance?: number,
  ): (Hit<Vector> & { debris: Debris | null }) | null
  sweep(from: PointLike, to: PointLike, radius: number): (SweepHit<Vector> & { debris: Debris | null }) | null
  nearestSurface(
    point: PointLike,
    maxDistance?: number,
    options?: SurfaceOptions,
  ): (Hit<Vector> & { debris: Debris | null }) | null
  spawnPoints(options: SpawnOptions): Vector[]
}

/** The edits and queries of every handle. Shapes, points and distances are in world units, and a `Change` is in map pixels. */
export interface LandHandle<Vector, Debris> {
  /** The live pieces, the oldest first. A piece is listed from the batch after it came loose. */
  readonly debris: readonly Debris[]
  /** `carve` and the queries over land and debris together. Those of the handle itself see only land. */
  readonly withDebris: WithDebris<Vector, Debris>
  /** `null` where the level has none. */
  readonly fluids: FluidsHandle | null
  /** `null` where the level has none. */
  readonly fire: FireHandle | null

  /** Removes the land in a shape, but for materials that resist or have `health` left. It pushes nothing. */
  carve(shape: Shape, options?: CarveOptions): Change
  /** Adds land in a shape, and lifts out the bodies it buries. */
  fill(shape: Shape, options?: FillOptions): Change
  /** Colours the land in a shape, and changes nothing else. `paint` is as for `fill`. */
  paint(shape: Shape, paint: string): Change
  /** Undoes the damage to the land that is left in a shape. */
  heal(shape: Shape): Change
  apply(edit: Edit): Change
  /** Goes back to the level's first land, clears the debris, fluids and fire, and forgets what was discovered. */
  reset(): Change
  /** Brings the colliders, and any picture, up to date now. Not for use inside a Rapier query's callback. */
  flush(): void
  /** An endless map has colliders only near bodies. This keeps them in a box too, for Rapier's queries, until the result is called. */
  keepColliders(bounds: Bounds): () => void
  /**
   * Makes a point the world's origin, where Rapier's floats are finest. The map and every body that is no other terrain move by
   * the same offset. Move the camera yourself. Not for use inside a Rapier query's callback.
   */
  recenter(point: PointLike): void

  /** Remembers the land, its debris, fluids, fire and cracks for `restore`. It copies no land. */
  snapshot(): Snapshot
  /** The same as bytes, with all motion. `Terrain.load` opens the land alone. */
  save(): Uint8Array<ArrayBuffer>
  /** Goes to a snapshot or a save, of a handle or of a `Terrain`, and then does as `flush`. */
  restore(state: Snapshot | Uint8Array | ArrayBuffer): Change

  isSolid(point: PointLike): boolean
  materialAt(point: PointLike): string | null
  /** The damage at a point as a share of the `health` there, from 0 to 1. */
  wearAt(point: PointLike): number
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
