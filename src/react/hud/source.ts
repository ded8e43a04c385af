import { invalid } from '../../core/arguments.js'
import { Terrain } from '../../core/Terrain.js'
import { terrainBehind } from '../terrain/handles.js'
import type { TerrainHandle } from '../terrain/TerrainHandle.js'

/** A handle held in state (`ref={setLand}`), a core `Terrain`, or `null` while loading. */
export type TerrainSource = TerrainHandle | Terrain | null

export function terrainOf(source: TerrainSource | undefined): Terrain | null {
  if (source instanceof Terrain || !source) return source ?? null
  if (!terrainBehind(source))
    throw invalid('source', 'a Terrain, null, or a handle held in state with ref={setLand}', source)
  return source.terrain
}

/** Calls back when the source's land changes, or it moves on to another level. */
export function watch(source: TerrainSource | undefined, listener: () => void): () => void {
  const stops = [source?.subscribe(listener), terrainBehind(source)?.levelChanged.subscribe(listener)]
  return () => stops.forEach((stop) => stop?.())
}
