import { createContext, useCallback, useContext, useSyncExternalStore } from 'react'
import { usePhysics } from '../physics/usePhysics.js'
import { useScene } from '../useScene.js'
import { handleOf } from './handles.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** @internal */
export const EnclosingTerrain = /* @__PURE__ */ createContext<TerrainHandle | null>(null)

/**
 * The named terrain, else the enclosing one, else the only one. `null` until it has mounted, or when there are several.
 *
 * @example
 * const land = useTerrain()
 * const ground = land?.raycast([x, 20], [0, -1])?.point
 */
export function useTerrain(name?: string): TerrainHandle | null {
  const { simulation, terrainsChanged } = useScene()
  const physics = usePhysics()
  const enclosing = useContext(EnclosingTerrain)
  const subscribe = useCallback((listener: () => void) => terrainsChanged.subscribe(listener), [terrainsChanged])
  return useSyncExternalStore(subscribe, () => {
    if (name === undefined && enclosing) return simulation.levels.map(handleOf).includes(enclosing) ? enclosing : null
    const found = simulation.levelsFor(physics).filter(({ settings }) => name === undefined || settings.name === name)
    return found.length === 1 || (name !== undefined && found.length > 0) ? handleOf(found[0]) : null
  })
}
