import { useImperativeHandle, type ReactElement } from 'react'
import type { ImageSource } from '../../scene/loading/decodeImage.js'
import { forgetImage } from '../../scene/loading/imageCache.js'
import { levelResource, type LevelOptions } from '../../scene/loading/levelCache.js'
import type { DestructibleTerrainProps } from './props.js'
import { groupProps, settingsOf } from './readProps.js'
import { useLevel } from './useLevel.js'
import { useSceneTerrain } from './useSceneTerrain.js'
import { EnclosingTerrain } from './useTerrain.js'
import { useTerrainEvents } from './useTerrainEvents.js'

/** Land that bodies stand on and explosions dig into. It is centred on its group, in the XY plane, and suspends while it loads. */
export function DestructibleTerrain({ ref, ...props }: DestructibleTerrainProps): ReactElement {
  const settings = settingsOf(props)
  const { terrain, images } = useLevel(props)
  const handle = useSceneTerrain(terrain, settings, images)
  useImperativeHandle(ref, () => handle, [handle])
  useTerrainEvents(handle, terrain, props)

  return (
    <primitive object={handle.object} {...groupProps(props)}>
      <EnclosingTerrain value={handle}>{props.children}</EnclosingTerrain>
    </primitive>
  )
}

/** Starts loading a level, so that mounting it later does not suspend. Give it the options you will give the component. */
DestructibleTerrain.preload = (src: ImageSource, options: LevelOptions = {}): Promise<void> => {
  const loaded = levelResource(src, options).wait()
  // Most callers do not wait, and the component reports the failure when it mounts.
  const done = loaded.then(() => {})
  done.catch(() => {})
  return done
}

/** Frees a cached image and the land traced from it, or all of them. Mounted terrains keep theirs. */
DestructibleTerrain.clear = (src?: ImageSource): void => forgetImage(src)
