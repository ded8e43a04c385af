import { useEffect, useInsertionEffect, useRef } from 'react'
import type { Terrain } from '../../core/Terrain.js'
import { debrisOf } from '../../scene/handle/debrisOf.js'
import { isPlaceholder } from '../../scene/terrain/followed.js'
import { useLatest } from '../useLatest.js'
import { terrainBehind } from './handles.js'
import type { AnyTerrainProps } from './props.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** Calls `onReady` and `onDebris`. */
export function useTerrainEvents(handle: TerrainHandle, terrain: Terrain, props: AnyTerrainProps): void {
  const latestRef = useLatest(props)
  useInsertionEffect(() => {
    const owner = terrainBehind(handle)!
    return owner.births.subscribe((piece) => latestRef.current.onDebris?.(debrisOf(piece, owner.level)))
  }, [handle, latestRef])

  const announced = useRef<Terrain>(null)
  useEffect(() => {
    // A microtask later, because StrictMode tears the first physics world down again.
    let current = true
    queueMicrotask(() => {
      if (!current || isPlaceholder(terrain) || announced.current === terrain) return
      announced.current = terrain
      latestRef.current.onReady?.(handle)
    })
    return () => void (current = false)
  }, [handle, terrain, latestRef])
}
