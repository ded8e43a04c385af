import type { RapierRigidBody } from '@react-three/rapier'
import type { RefObject } from 'react'
import type { SceneHandle } from '../../scene/handle/SceneHandle.js'
import type { BlastOptions } from '../../sim/explosion/options.js'
import type { ExplosionHit } from '../explosions/ExplosionHit.js'

/**
 * Acts on a mounted terrain, from inside or outside the canvas. Shapes, points and distances are in world units, and a
 * `Change` is in map pixels. After unmount, edits do nothing and queries miss.
 */
export interface TerrainHandle extends SceneHandle<RapierRigidBody> {}

export interface ExplosionOptions extends BlastOptions<ExplosionHit> {
  /** Carves only this terrain: its name, its handle or a ref to that. @default every terrain */
  terrain?: string | TerrainHandle | RefObject<TerrainHandle | null>
}
