import type { RapierRigidBody } from '@react-three/rapier'
import type { RefObject } from 'react'
import type { Group, Vector3 } from 'three'
import type { Change } from '../../core/edit/change.js'
import type { CarveOptions, Edit, FillOptions } from '../../core/edit/edit.js'
import type { Shape } from '../../core/edit/shapes.js'
import type { Point, PointLike } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { Hit, SweepHit } from '../../core/query/hit.js'
import type { SurfaceOptions } from '../../core/query/nearestSurface.js'
import type { SpawnOptions } from '../../core/query/spawnPoints.js'
import type { Snapshot } from '../../core/state/snapshot.js'
import type { Terrain } from '../../core/Terrain.js'
import type { Explosion } from '../../sim/explosion/Explosion.js'
import type { FluidsHandle } from '../../sim/fluids/FluidsHandle.js'
import type { WithDebris } from '../../sim/handle/LandHandle.js'
import type { ExplosionHit } from '../explosions/ExplosionHit.js'
import type { Debris } from './Debris.js'

/**
 * Acts on a mounted terrain, from inside or outside the canvas. Shapes, points and distances are in world units, and a
 * `Change` is in map pixels. After unmount, edits do nothing and queries miss.
 */
export interface TerrainHandle {
  /** The model of the present level, in map pixels. */
  readonly terrain: Terrain
  readonly object: Group
  /** `null` without colliders. */
  readonly body: RapierRigidBody | null
  /** The live pieces, the oldest first. A piece is listed from the batch after it came loose. */
  readonly debris: readonly Debris[]
  /** `carve` and the queries over land and debris together. Those of the handle itself see only land. */
  readonly withDebris: WithDebris<Vector3, Debris>
  /** `null` where the level has none. */
  readonly fluids: FluidsHandle | null

  /** As `useExplosion` does, on this terrain alone. */
  explode(point: PointLike, options?: Omit<ExplosionOptions, 'terrain'>): Explosion
  /** Removes the land in a shape, but for materials that resist. It pushes nothing. */
  carve(shape: Shape, options?: CarveOptions): Change
  /** Adds land in a shape, and lifts out the bodies it buries. */
  fill(shape: Shape, options?: FillOptions): Change
  /** Colours the land in a shape, and changes nothing else. `paint` is as for `fill`. */
  paint(shape: Shape, paint: string): Change
  apply(edit: Edit): Change
  /** Goes back to the level's first land, and clears the debris and the fluids. */
  reset(): Change
  /** Brings the picture and the colliders up to date now. Not for use inside a Rapier query's callback. */
  flush(): void
  /** Hears each change, across levels. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void

  /** Remembers the land, the debris and the fluids for `restore`. It copies no land. */
  snapshot(): Snapshot
  /** The land, and the debris and fluids with their motion. `Terrain.load` opens the land alone. */
  save(): Uint8Array<ArrayBuffer>
  /** Goes to a snapshot or a save, of a handle or of a `Terrain`, and then does as `flush`. */
  restore(state: Snapshot | Uint8Array | ArrayBuffer): Change
  /** The flat, unlit land at the map's size. It is clear in the air, and has no backdrop and no debris. */
  toImage(): Promise<Pixels & { data: Uint8ClampedArray<ArrayBuffer> }>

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

export interface ExplosionOptions {
  /** Of the crater, in world units. @default 1 */
  radius?: number
  /** A crater that is not round, relative to the point. */
  shape?: Shape
  /** Materials whose `hardness` is at most this are removed. @default 1 */
  power?: number
  /** Carves only this terrain: its name, its handle or a ref to that. @default every terrain */
  terrain?: string | TerrainHandle | RefObject<TerrainHandle | null>
  /** `false` only pushes and reports, for a blast whose crater a server has made. @default true */
  carve?: boolean
  /** How far bodies feel it, in world units. @default twice the radius */
  reach?: number
  /** The exponent on 1 − distance / reach. 0 is full strength all the way. @default 1 */
  falloff?: number
  /** The change of speed at full strength, in world units a second, whatever a body weighs. @default 8 */
  knockback?: number
  /** Lets the land, as it was before the blast, shield bodies. @default false */
  cover?: boolean
  /** Once for each dynamic or kinematic body within reach, nearest first, in the next batch. */
  onHit?: (hit: ExplosionHit) => void
  /** After the last `onHit`, also when there was none. */
  onSettled?: (hits: ExplosionHit[]) => void
}
