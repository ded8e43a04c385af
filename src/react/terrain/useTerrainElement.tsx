import { useImperativeHandle, type ReactElement } from 'react'
import { centredMap } from '../../core/space.js'
import { groupProps, settingsOf } from '../../scene/terrain/readProps.js'
import type { AnyTerrainProps } from './props.js'
import { useLevel } from './useLevel.js'
import { useSceneTerrain, type BackendOf } from './useSceneTerrain.js'
import { EnclosingTerrain } from './useTerrain.js'
import { useTerrainEvents } from './useTerrainEvents.js'

/** All of `<DestructibleTerrain>`, for either renderer. */
export function useTerrainElement({ ref, ...props }: AnyTerrainProps, backendOf: BackendOf): ReactElement {
  const settings = settingsOf(props)
  const { terrain, images } = useLevel(props, settings.style)
  // Here, what it refuses reaches an error boundary before any effect has run.
  centredMap(terrain, settings.level)
  const handle = useSceneTerrain(terrain, settings, images, backendOf)
  useImperativeHandle(ref, () => handle, [handle])
  useTerrainEvents(handle, terrain, props)

  return (
    <primitive object={handle.object} {...groupProps(props)}>
      <EnclosingTerrain value={handle}>{props.children}</EnclosingTerrain>
    </primitive>
  )
}
