import type { ReactElement } from 'react'
import type { NodeShade } from '../render/webgpu/shadeNodes.js'
import { webgpuBackend } from '../render/webgpu/webgpuBackend.js'
import type { ImageSource } from '../scene/loading/decodeImage.js'
import { forgetImage } from '../scene/loading/imageCache.js'
import { preloadLevel, type LoadOptions } from '../scene/loading/levelCache.js'
import type { GlslShade } from '../scene/terrain/looks.js'
import type { DestructibleTerrainProps } from '../react/terrain/props.js'
import { useTerrainElement } from '../react/terrain/useTerrainElement.js'

/**
 * Land that bodies stand on and explosions dig into. It is centred on its group, in the XY plane, and suspends while it loads.
 *
 * @example
 * <DestructibleTerrain src="/island.png" width={32} onClick={(event) => explode(event.point)} />
 */
export function DestructibleTerrain(props: DestructibleTerrainProps<NodeShade | GlslShade>): ReactElement {
  return useTerrainElement(props, webgpuBackend)
}

/** Starts loading a level, so that mounting it later does not suspend. Give it the options you will give the component. */
DestructibleTerrain.preload = (src: ImageSource, options?: LoadOptions): Promise<void> => preloadLevel(src, options)

/** Frees a cached image and the land traced from it, or all of them. Mounted terrains keep theirs. */
DestructibleTerrain.clear = (source?: ImageSource): void => forgetImage(source)
