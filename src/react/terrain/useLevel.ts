import { useCallback, useState, useSyncExternalStore } from 'react'
import type { Terrain } from '../../core/Terrain.js'
import type { Images } from '../../render/land/Appearance.js'
import type { Style } from '../../render/land/style.js'
import { assemble } from '../../scene/loading/assemble.js'
import type { AnyTerrainProps } from './props.js'

/** Loads what the props name, suspending until it is there. It is kept in state, because a level's damage hangs on it. */
export function useLevel(props: AnyTerrainProps, style: Style): { terrain: Terrain; images: Images } {
  const { follow } = props
  const subscribe = useCallback(
    (listener: () => void) => follow?.engine?.levels.subscribe(listener) ?? (() => {}),
    [follow],
  )
  useSyncExternalStore(subscribe, () => follow?.terrain)
  const [held, setHeld] = useState(() => assemble(props, style))
  const assembly = assemble(props, style, held)
  if (assembly !== held) setHeld(assembly)
  return { terrain: assembly.terrain, images: assembly.images.value }
}
