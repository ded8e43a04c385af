import { useStore, type RootStore } from '@react-three/fiber'
import { memoize } from '../core/memoize.js'
import { TerrainScene } from '../scene/TerrainScene.js'

const sceneOf = /* @__PURE__ */ memoize((store: RootStore) => new TerrainScene(() => store.getState().invalidate()))

/** What this canvas's terrains and hooks share. A portal has a store of its own, but is in the same canvas. */
export function useScene(): TerrainScene {
  return sceneOf(rootOf(useStore()))
}

function rootOf(store: RootStore): RootStore {
  const { previousRoot } = store.getState()
  return previousRoot ? rootOf(previousRoot) : store
}
