import { useEffect, useInsertionEffect, useRef } from 'react'
import type { Terrain } from '../../core/Terrain.js'
import { objectOfPiece } from '../../scene/terrain/PieceView.js'
import type { Piece } from '../../sim/debris/Piece.js'
import { useLatest } from '../useLatest.js'
import { terrainBehind } from './handles.js'
import type { Debris, TerrainProps } from './props.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** Calls `onReady` and `onDebris`. */
export function useTerrainEvents(handle: TerrainHandle, terrain: Terrain, props: TerrainProps): void {
  const latestRef = useLatest(props)
  useInsertionEffect(
    () => terrainBehind(handle)!.births.subscribe((piece) => latestRef.current.onDebris?.(debrisOf(piece))),
    [handle, latestRef],
  )

  const announced = useRef<Terrain>(null)
  useEffect(() => {
    // A microtask later, because StrictMode tears the first physics world down again.
    let current = true
    queueMicrotask(() => {
      if (!current || announced.current === terrain) return
      announced.current = terrain
      latestRef.current.onReady?.(handle)
    })
    return () => void (current = false)
  }, [handle, terrain, latestRef])
}

function debrisOf(piece: Piece): Debris {
  return {
    ...piece.island,
    object: objectOfPiece(piece),
    // Another one after the terrain was hidden, or its world restored.
    get body() {
      return piece.body
    },
  }
}
