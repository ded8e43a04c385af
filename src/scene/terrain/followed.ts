import { invalid } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { Terrain } from '../../core/Terrain.js'
import type { AnySceneOptions } from './SceneOptions.js'

let placeholder: Terrain | undefined

/** Whether a terrain stands in for a level that has yet to arrive. Such a level is never opened. */
export function isPlaceholder(terrain: Terrain): boolean {
  return terrain === placeholder
}

/** The present level of the `follow` option, or `undefined` where that is not used. */
export function followedBy({ follow, src }: AnySceneOptions): Terrain | undefined {
  if (follow && !follow.engine) throw invalid('follow', 'a client from joinTerrain or useJoinTerrain, or null', follow)
  if (follow && src !== undefined)
    throw new TerrainError('invalid-argument', 'src cannot be set with follow. Pass the picture as art.')
  if (follow === undefined || src !== undefined) return undefined
  return follow?.terrain ?? (placeholder ??= Terrain.fromPolygons([], { width: 1, height: 1 }))
}
