import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useInsertionEffect, useLayoutEffect, useState } from 'react'
import { Group, type WebGLRenderer } from 'three'
import type { Terrain } from '../../core/Terrain.js'
import type { Backend } from '../../render/Backend.js'
import type { Images } from '../../render/land/Appearance.js'
import { createSceneHandle } from '../../scene/handle/createSceneHandle.js'
import { isPlaceholder } from '../../scene/terrain/followed.js'
import { SceneTerrain } from '../../scene/terrain/SceneTerrain.js'
import type { SceneSettings } from '../../scene/terrain/settings.js'
import { usePhysics } from '../physics/usePhysics.js'
import { useScene } from '../useScene.js'
import { pair } from './handles.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** fiber types every renderer as this one. */
export type BackendOf = (renderer: WebGLRenderer) => Backend

/**
 * Ties a terrain's life to a component's. React cleans up each kind of effect at other times, which is what we need:
 *
 * - Insertion effects run before any other, and end only with the component. They keep the level open to edits.
 * - Layout effects also end while a sibling suspends, so ours has no clean-up. It lets hooks find the level.
 * - Passive effects also end under `<Activity>` and StrictMode, along with Rapier's bodies. They hold what can be rebuilt.
 */
export function useSceneTerrain(
  terrain: Terrain,
  settings: SceneSettings,
  images: Images,
  backendOf: BackendOf,
): TerrainHandle {
  const scene = useScene()
  const physics = usePhysics()
  const renderer = useThree((state) => state.gl)
  const [{ owner, handle }] = useState(() => {
    const owner = new SceneTerrain(scene, new Group(), physics, physics)
    owner.backend = backendOf(renderer)
    const handle = createSceneHandle(owner)
    pair(handle, owner)
    return { owner, handle }
  })

  useInsertionEffect(() => owner.configure(terrain, settings, images))
  useInsertionEffect(() => {
    pair(handle, owner)
    return isPlaceholder(terrain) ? undefined : owner.open()
  }, [owner, handle, terrain])
  useLayoutEffect(() => owner.join(), [owner, terrain, settings.level.name])
  useEffect(() => {
    const { level } = owner
    return () => owner.leave(level)
  }, [owner, terrain])
  useEffect(() => owner.start())
  useFrame((state, seconds) => owner.frame(state.camera, seconds))
  return handle
}
