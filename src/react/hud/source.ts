import { invalid } from '../../core/arguments.js'
import type { FluidModel } from '../../core/fluids/FluidModel.js'
import { Terrain } from '../../core/Terrain.js'
import { hasColoring } from '../../render/looks/look.js'
import { lookColor } from '../../render/looks/lookColors.js'
import type { LooseLand } from '../../render/minimap/MinimapPainter.js'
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

/** The same, and also when its debris or its fluids move. */
export function watchAll(source: TerrainSource | undefined, listener: () => void): () => void {
  const stops = [watch(source, listener), terrainBehind(source)?.moved.subscribe(listener)]
  return () => stops.forEach((stop) => stop?.())
}

export function debrisOn(source: TerrainSource | undefined): readonly LooseLand[] {
  const level = terrainBehind(source)?.level
  return level?.isOpen ? level.debris.set.record().pieces : []
}

export function fluidsOn(source: TerrainSource | undefined): FluidModel | null {
  const level = terrainBehind(source)?.level
  return (level?.isOpen && level.parts.get('fluids')?.fluids.model) || null
}

/** The average colour of each material that has a look. */
export function lookColorsOn(source: TerrainSource | undefined): Record<string, string> {
  const owner = terrainBehind(source)
  const colored = (owner?.settings.style.looks ?? []).filter(([, look]) => hasColoring(look))
  const css = (color: number[]) => `rgb(${color.map((share) => Math.round(255 * share)).join()})`
  return Object.fromEntries(colored.map(([name, look]) => [name, css(lookColor(look, owner!.images.looks))]))
}
