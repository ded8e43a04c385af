import type { ThreeElements } from '@react-three/fiber'
import type { CollisionEnterHandler, CollisionExitHandler } from '@react-three/rapier'
import type { Ref } from 'react'
import type { GlslShade } from '../../scene/terrain/looks.js'
import type { SceneOptions } from '../../scene/terrain/SceneOptions.js'
import type { Debris } from './Debris.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** The terrain's own props. */
export interface TerrainProps<Shade = GlslShade> extends SceneOptions<Shade, Debris, TerrainHandle> {
  /** A collider has begun to touch the land. It is called once, however many chunks that meets. */
  onCollisionEnter?: CollisionEnterHandler
  /** It touches the land no more, also because one of the two has gone. It is called once for each `onCollisionEnter`. */
  onCollisionExit?: CollisionExitHandler
  ref?: Ref<TerrainHandle>
}

/** Those for either renderer. */
export type AnyTerrainProps = DestructibleTerrainProps<object>

/** The terrain's own props, and those of a `<group>`. */
export type DestructibleTerrainProps<Shade = GlslShade> = TerrainProps<Shade> &
  Omit<ThreeElements['group'], keyof TerrainProps | 'args'>
