import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useLayoutEffect, useRef, useState, type ReactElement } from 'react'
import type { Terrain } from '../core/Terrain.js'
import type { ImageSource } from './loading/decodeImage.js'
import { forgetImage } from './loading/imageCache.js'
import { levelResource, type LevelOptions } from './loading/levelCache.js'
import { useLevel } from './loading/useLevel.js'
import { MountedTerrain } from './MountedTerrain.js'
import { groupProps, type DestructibleTerrainProps } from './props.js'
import { settingsOf } from './settings.js'
import { useSimulation } from './Simulation.js'
import { useStage } from './Stage.js'
import { useLatest } from './useLatest.js'
import { EnclosingTerrain } from './useTerrain.js'

/** Land that bodies stand on and explosions dig into. It is centred on its group, in the XY plane, and suspends while it loads. */
export function DestructibleTerrain({ ref, ...props }: DestructibleTerrainProps): ReactElement {
  const stage = useStage()
  const simulation = useSimulation()
  const renderer = useThree((state) => state.gl)
  const settings = settingsOf(props)
  const { terrain, images } = useLevel(props)
  const [mounted] = useState(() => new MountedTerrain(stage, simulation, renderer, terrain, settings, images))

  // Edits and queries work from the layout phase on. Rapier's bodies are made in the passive phase, so ours are too.
  useLayoutEffect(() => mounted.update(terrain, settings, images))
  useLayoutEffect(() => mounted.enter(), [mounted, terrain])
  useImperativeHandle(ref, () => mounted.handle, [mounted])
  useEffect(() => mounted.build(), [mounted, terrain])
  useEffect(() => mounted.level?.configure(images))
  useFrame(() => mounted.frame())

  const onReadyRef = useLatest(props.onReady)
  const announced = useRef<Terrain>(null)
  useEffect(() => {
    // A microtask later, because StrictMode tears the first physics world down again.
    let current = true
    queueMicrotask(() => {
      if (!current || announced.current === terrain) return
      announced.current = terrain
      onReadyRef.current?.(mounted.handle)
    })
    return () => void (current = false)
  }, [mounted, terrain, onReadyRef])

  return (
    <primitive object={mounted.object} {...groupProps(props)}>
      <EnclosingTerrain value={mounted}>{props.children}</EnclosingTerrain>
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
