import type { WebGLRenderer } from 'three'
import type { Terrain } from '../core/Terrain.js'
import { checkRenderer } from '../render/Backend.js'
import { fluidMaterial } from '../render/webgl/fluidMaterial.js'
import { particleMaterial } from '../render/webgl/particleMaterial.js'
import { webglBackend } from '../render/webgl/webglBackend.js'
import type { ImageSource } from '../scene/loading/decodeImage.js'
import { forgetImage } from '../scene/loading/imageCache.js'
import type { GlslShade } from '../scene/terrain/looks.js'
import { TerrainGroup } from './TerrainGroup.js'
import type { TerrainObjectOptions } from './types.js'

function backendOf(renderer: object) {
  checkRenderer('TerrainObject', renderer, 'WebGL', '/three')
  return webglBackend(renderer as WebGLRenderer)
}

/**
 * Land that bodies stand on and explosions dig into, for a `WebGLRenderer`. It is centred on its origin, in the XY plane.
 *
 * @example
 * const land = await TerrainObject.load('/island.png', { width: 32, game })
 * scene.add(land)
 * land.handle.explode([0, 0], { radius: 2 })
 */
export class TerrainObject extends TerrainGroup<WebGLRenderer, GlslShade> {
  /** Use `load`. */
  private constructor() {
    super()
  }

  /** `src` is an image or a `Terrain`, or `undefined` with a `mask` or `follow`. With a `game`, the colliders exist on return. */
  static load(
    src: ImageSource | Terrain | undefined,
    options: TerrainObjectOptions<GlslShade> = {},
  ): Promise<TerrainObject> {
    return new TerrainObject().open({ backendOf, fluidMaterial, particleMaterial }, src, options)
  }

  /** Frees a cached image and the land traced from it, or all of them. Loaded terrains keep theirs. */
  static clear(source?: ImageSource): void {
    forgetImage(source)
  }
}
