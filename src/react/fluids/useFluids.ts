import { useFrame } from '@react-three/fiber'
import { useContext, useEffect, useInsertionEffect, useLayoutEffect, useState } from 'react'
import { invalid } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { Fluids } from '../../core/fluids/Fluids.js'
import { checkFluidsOptions, type FluidsOptions } from '../../core/fluids/options.js'
import type { FluidMaterial } from '../../render/Backend.js'
import { SceneFluids } from '../../scene/fluids/SceneFluids.js'
import { checkBuoyancy } from '../../sim/fluids/LevelFluids.js'
import { terrainBehind } from '../terrain/handles.js'
import { EnclosingTerrain } from '../terrain/useTerrain.js'
import { useScene } from '../useScene.js'

export interface TerrainFluidsProps extends FluidsOptions {
  /** Fluids that you own, in place of the options. They must be those of the `Terrain` in `src`. */
  fluids?: Fluids
  /** Whether bodies float and are slowed, and characters swim. @default true */
  buoyancy?: boolean
}

/** All of `<TerrainFluids>`, for either renderer. */
export function useFluids({ fluids, buoyancy, ...options }: TerrainFluidsProps, material: FluidMaterial): void {
  const handle = useContext(EnclosingTerrain)
  if (!handle) throw new TerrainError('invalid-argument', '<TerrainFluids> must be a child of <DestructibleTerrain>.')
  const source = fluids === undefined ? checkFluidsOptions(options) : checkOwned(fluids, options)
  const floats = checkBuoyancy(buoyancy)
  const { invalidate } = useScene()
  const [scene] = useState(() => new SceneFluids(terrainBehind(handle)!, material, invalidate))

  // As for the terrain itself, only unmounting loses anything: see useSceneTerrain.
  useInsertionEffect(() => () => scene.release(), [scene])
  useLayoutEffect(() => {
    const configure = () => scene.configure(source, floats)
    configure()
    return terrainBehind(handle)!.levelChanged.subscribe(configure)
  })
  useEffect(() => scene.show(), [scene])
  useFrame((_, seconds) => scene.frame(seconds))
}

function checkOwned(fluids: Fluids, options: FluidsOptions): Fluids {
  if (!(fluids instanceof Fluids)) throw invalid('fluids', 'what new Fluids(terrain) made', fluids)
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? []
  if (name)
    throw new TerrainError('invalid-argument', `${name} cannot be set with fluids. Pass it when you make those.`)
  return fluids
}
