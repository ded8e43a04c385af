import { createContext, useCallback, useContext, useSyncExternalStore } from 'react'
import type { MountedTerrain } from './MountedTerrain.js'
import { useSimulation } from './Simulation.js'
import { useStage } from './Stage.js'
import type { TerrainHandle } from './TerrainHandle.js'

/** @internal */
export const EnclosingTerrain = /* @__PURE__ */ createContext<MountedTerrain | null>(null)

/** The named terrain, else the enclosing one, else the only one. `null` until it has mounted, or when there are several. */
export function useTerrain(name?: string): TerrainHandle | null {
  const stage = useStage()
  const simulation = useSimulation()
  const enclosing = useContext(EnclosingTerrain)
  const subscribe = useCallback((listener: () => void) => stage.cast.subscribe(listener), [stage])
  return useSyncExternalStore(subscribe, () => {
    const terrains = stage.terrainsFor(simulation)
    if (name !== undefined) return terrains.find(({ settings }) => settings.name === name)?.handle ?? null
    if (enclosing) return stage.terrains.has(enclosing) ? enclosing.handle : null
    return terrains.length === 1 ? terrains[0].handle : null
  })
}
