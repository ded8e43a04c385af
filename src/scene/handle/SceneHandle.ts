import type { Group, Object3D, Vector3 } from 'three'
import type { Change } from '../../core/edit/change.js'
import type { PointLike } from '../../core/geometry/point.js'
import type { Pixels } from '../../core/image/pixels.js'
import type { WindowOptions } from '../../core/land/window.js'
import type { Terrain } from '../../core/Terrain.js'
import type { DebrisPiece } from '../../sim/debris/Debris.js'
import type { BlastHit, Explosion } from '../../sim/explosion/Explosion.js'
import type { BlastOptions } from '../../sim/explosion/options.js'
import type { LandHandle } from '../../sim/handle/LandHandle.js'

/** A piece of land that has become a body in a scene. */
export interface SceneDebris<Body> extends DebrisPiece<Body> {
  /** Follows the body. It leaves the scene when the piece is removed. */
  object: Object3D
}

/** A body that felt a blast, in world units. */
export interface SceneHit<Body> extends BlastHit<Vector3, Body> {
  /** That of a `<RigidBody>`, with its `name` and `userData`, or that of a piece of debris. */
  object: Object3D | null
}

/** Acts on a terrain in a scene. Shapes, points and distances are in world units, and a `Change` is in map pixels. */
export interface SceneHandle<Body> extends LandHandle<Vector3, SceneDebris<Body>> {
  /** The model of the present level, in map pixels. */
  readonly terrain: Terrain
  readonly object: Group
  /** `null` without colliders. */
  readonly body: Body | null

  /** Digs a crater in this terrain alone, and throws bodies at the next step. It is safe to call anywhere. */
  explode(point: PointLike, options?: BlastOptions<SceneHit<Body>>): Explosion
  /** Hears each change, across levels. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void
  /** The flat, unlit land with a pixel for each of the map's. It is clear in the air, and has no backdrop and no debris. */
  toImage(options?: WindowOptions): Promise<Pixels & { data: Uint8ClampedArray<ArrayBuffer> }>
}
