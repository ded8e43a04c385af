import { useFrame } from '@react-three/fiber'
import { useContext, useEffect, useInsertionEffect, useLayoutEffect, useState } from 'react'
import { TerrainError } from '../../core/errors.js'
import type { Attachment } from '../../scene/Attachment.js'
import type { SceneTerrain } from '../../scene/terrain/SceneTerrain.js'
import { terrainBehind } from './handles.js'
import { EnclosingTerrain } from './useTerrain.js'

/** Ties an attachment of the enclosing terrain to a component's life. */
export function useAttachment<Settings>(
  component: string,
  make: (owner: SceneTerrain) => Attachment<Settings>,
  settings: Settings,
): void {
  const owner = terrainBehind(useContext(EnclosingTerrain))
  if (!owner) throw new TerrainError('invalid-argument', `<${component}> must be a child of <DestructibleTerrain>.`)
  const [attachment] = useState(() => make(owner))

  // As for the terrain itself, only unmounting loses anything: see useSceneTerrain.
  useInsertionEffect(() => () => attachment.release(), [attachment])
  useLayoutEffect(() => {
    const configure = () => attachment.configure(settings)
    configure()
    return owner.levelChanged.subscribe(configure)
  })
  useEffect(() => attachment.show(), [attachment])
  useFrame((_, seconds) => attachment.frame(seconds))
}
