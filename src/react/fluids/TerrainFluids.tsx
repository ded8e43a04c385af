import { useFrame, useThree } from '@react-three/fiber'
import { useContext, useEffect, useInsertionEffect, useLayoutEffect, useState } from 'react'
import { invalid } from '../../core/arguments.js'
import { TerrainError } from '../../core/errors.js'
import { Fluids } from '../../core/fluids/Fluids.js'
import { checkFluidsOptions, type FluidsOptions } from '../../core/fluids/options.js'
import { SceneFluids } from '../../scene/fluids/SceneFluids.js'
import { checkBuoyancy } from '../../sim/fluids/attachFluids.js'
import { terrainBehind } from '../terrain/handles.js'
import { EnclosingTerrain } from '../terrain/useTerrain.js'
import { useScene } from '../useScene.js'

export interface TerrainFluidsProps extends FluidsOptions {
  /** Fluids that you own, in place of the options. They must be those of the `Terrain` in `src`. */
  fluids?: Fluids
  /** Whether bodies float and are slowed, and characters swim. @default true */
  buoyancy?: boolean
}

/**
 * Gives the terrain that it is a child of liquids and sand, and draws them. Pour them with the handle's `fluids`.
 *
 * @example
 * <DestructibleTerrain src="/level.png" onReady={(land) => land.fluids?.pour(box([0, 0], 8, 3))}>
 *   <TerrainFluids />
 * </DestructibleTerrain>
 */
export function TerrainFluids({ fluids, buoyancy, ...options }: TerrainFluidsProps): null {
  const handle = useContext(EnclosingTerrain)
  if (!handle) throw new TerrainError('invalid-argument', '<TerrainFluids> must be a child of <DestructibleTerrain>.')
  const source = fluids === undefined ? checkFluidsOptions(options) : checkOwned(fluids, options)
  const floats = checkBuoyancy(buoyancy)
  const { invalidate } = useScene()
  const renderer = useThree((state) => state.gl)
  const [scene] = useState(() => new SceneFluids(terrainBehind(handle)!, renderer, invalidate))

  // As for the terrain itself, only unmounting loses anything: see useSceneTerrain.
  useInsertionEffect(() => () => scene.release(), [scene])
  useLayoutEffect(() => {
    const configure = () => scene.configure(source, floats)
    configure()
    return terrainBehind(handle)!.levelChanged.subscribe(configure)
  })
  useEffect(() => scene.show(), [scene])
  useFrame((_, seconds) => scene.frame(seconds))
  return null
}

function checkOwned(fluids: Fluids, options: FluidsOptions): Fluids {
  if (!(fluids instanceof Fluids)) throw invalid('fluids', 'what new Fluids(terrain) made', fluids)
  const [name] = Object.entries(options).find(([, value]) => value !== undefined) ?? []
  if (name)
    throw new TerrainError('invalid-argument', `${name} cannot be set with fluids. Pass it when you make those.`)
  return fluids
}
