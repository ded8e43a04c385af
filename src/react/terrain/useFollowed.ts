import { useCallback, useSyncExternalStore } from 'react'
import { invalid } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { Terrain } from '../../core/Terrain.js'
import type { TerrainProps } from './props.js'

let placeholder: Terrain | undefined

/** Whether a terrain stands in for a level that has yet to arrive. Such a level is never opened. */
export function isPlaceholder(terrain: Terrain): boolean {
  return terrain === placeholder
}

/** The present level of the `follow` prop, or `undefined` where that is not used. */
export function useFollowed({ follow, src }: TerrainProps<object>): Terrain | undefined {
  if (follow && !follow.engine) throw invalid('follow', 'a client from joinTerrain or useJoinTerrain, or null', follow)
  if (follow && src !== undefined)
    throw new TerrainError('invalid-argument', 'src cannot be set with follow. Pass the picture as art.')
  const subscribe = useCallback(
    (listener: () => void) => follow?.engine.levels.subscribe(listener) ?? (() => {}),
    [follow],
  )
  const terrain = useSyncExternalStore(subscribe, () => follow?.terrain)
  return follow === undefined || src !== undefined ? undefined : (terrain ?? nothing())
}

function nothing(): Terrain {
  return (placeholder ??= Terrain.fromPolygons([], { width: 1, height: 1 }))
}
