// Users hold handles, and the simulation speaks of levels. This leads from each to the other.
import type { SceneTerrain } from '../../scene/terrain/SceneTerrain.js'
import type { Level } from '../../sim/level/Level.js'
import type { TerrainHandle } from './TerrainHandle.js'

const terrains = /* @__PURE__ */ new WeakMap<object, SceneTerrain>()
const handles = /* @__PURE__ */ new WeakMap<Level, TerrainHandle>()

/** Call it again for each new level. */
export function pair(handle: TerrainHandle, terrain: SceneTerrain): void {
  terrains.set(handle, terrain)
  if (terrain.level) handles.set(terrain.level, handle)
}

export function handleOf(level: Level): TerrainHandle {
  return handles.get(level)!
}

/** The terrain behind a handle, or `undefined` for anything else. */
export function terrainBehind(handle: unknown): SceneTerrain | undefined {
  return terrains.get(handle as object)
}

/** The present level behind a handle or a ref to one, or `undefined` for anything else. */
export function levelBehind(handleOrRef: unknown): Level | undefined {
  return terrainBehind(current(handleOrRef))?.level
}

/** What a ref holds, or the value itself. */
export function current(value: unknown): unknown {
  return typeof value === 'object' && value !== null && 'current' in value ? value.current : value
}
