import type { Emitter } from '../../core/Emitter.js'
import type { Bounds } from '../../core/geometry/bounds.js'
import type { Model } from '../../core/Model.js'
import type { View } from '../../core/query/hit.js'
import type { Space } from '../../core/space.js'
import type { Body } from '../../physics/rapier.js'
import type { LevelSettings } from '../level/options.js'
import type { Removal } from '../level/removal.js'
import type { PhysicsWorld } from '../PhysicsWorld.js'

/**
 * - `'waiting'`: something waits for a frame or a batch.
 * - `'updated'`: the land that is shown, its place, the debris or a body is new.
 * - `'stirred'`: debris has moved in a step.
 */
export type Signal = 'waiting' | 'updated' | 'stirred'

/** All that a part may know of its level. */
export interface Site {
  readonly model: Model
  readonly physics: PhysicsWorld | null
  readonly settings: LevelSettings
  /** That of the land. */
  readonly body: Body | null
  /** Around the map, in world units. */
  readonly bounds: Bounds
  readonly signals: Emitter<Signal>
  readonly removals: Emitter<Removal>
  /** Where the map is. */
  map(): { space: Space; z: number }
  /** The land as its colliders have it. */
  shownView(): View | null
  /** Asks for a batch. */
  touch(): void
  isDebris(body: Body): boolean
  /** Whether any part holds a body up. */
  isCarried(body: Body): boolean
}
