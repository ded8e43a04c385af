import { useCallback, useState, useSyncExternalStore } from 'react'
import { callable } from '../../core/arguments.js'
import { sameEntries } from '../../core/isEqual.js'
import type { Terrain } from '../../core/Terrain.js'
import { terrainOf, watch, type TerrainSource } from './source.js'

/**
 * Selects something from a terrain, and renders again only when that changes. An object or array counts as unchanged
 * while its entries are. It works outside the canvas, and gives `null` while `source` is `null`.
 *
 * @example
 * const percent = useTerrainState(land, (terrain) => Math.round((100 * terrain.area) / terrain.initialArea))
 */
export function useTerrainState<Value>(source: NonNullable<TerrainSource>, selector: (terrain: Terrain) => Value): Value
export function useTerrainState<Value>(source: TerrainSource, selector: (terrain: Terrain) => Value): Value | null
export function useTerrainState<Value>(source: TerrainSource, selector: (terrain: Terrain) => Value): Value | null {
  callable('selector', selector)
  const [select] = useState(remembering<Value>)
  const subscribe = useCallback((listener: () => void) => watch(source, listener), [source])
  const read = () => {
    const terrain = terrainOf(source)
    return terrain && select(terrain, selector)
  }
  return useSyncExternalStore(subscribe, read, read)
}

/** Runs a selector only when it or the land is new, and keeps the last result while it is equal. */
function remembering<Value>() {
  let last: { state: object; selector: unknown; value: Value } | undefined
  return (terrain: Terrain, selector: (terrain: Terrain) => Value): Value => {
    const { state } = terrain.model
    if (last?.state === state && last.selector === selector) return last.value
    const value = selector(terrain)
    last = { state, selector, value: last && sameEntries(last.value, value) ? last.value : value }
    return last.value
  }
}
