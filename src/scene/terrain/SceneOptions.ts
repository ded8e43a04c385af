import type { Color } from 'three'
import type { TerrainClient } from '../../core/sync/client/joinTerrain.js'
import type { Terrain } from '../../core/Terrain.js'
import type { LandOptions } from '../../sim/handle/LandOptions.js'
import type { ImageSource } from '../loading/decodeImage.js'
import type { LoadOptions } from '../loading/levelCache.js'
import type { Look } from './looks.js'
import type { LitOptions } from './settings.js'

/** The options of a terrain that is drawn, with React or without. */
export interface SceneOptions<Shade, Debris, Handle> extends LoadOptions, LandOptions<Debris> {
  /** The level: an image to trace, or a `Terrain` that you own. It may be left out when there is a `mask`. */
  src?: ImageSource | Terrain
  /** Shows this client's level, in place of `src`. It is empty until one arrives, and never suspends for that. */
  follow?: TerrainClient | null
  /** The picture, where it is not `src` itself. It repeats when it is smaller than the terrain. */
  art?: ImageSource
  /** How materials are drawn, by name, in place of the art. It changes in place, and loses no damage. */
  looks?: Record<string, Look | undefined>
  /** Your own shader code, for land, debris and walls. */
  shade?: Shade
  /** Pictures by name, for the `paint` option of `fill`. */
  paints?: Record<string, ImageSource>
  /** The colour of the rim that a carve leaves. @default #3b2415 */
  outlineColor?: string | number | Color
  /** In map pixels, from 0 to 16. @default 4 */
  outlineWidth?: number
  /** What shows where land used to be: a colour, a picture, or `true` for the art darkened. @default false */
  backdrop?: boolean | number | Color | ImageSource
  /** Makes the land a slab this thick, in world units, centred on its z like the colliders. @default 0 */
  extrude?: number
  /** A colour or a repeating picture for a slab's walls. Those that a carve made take `outlineColor`. @default the art at the edge */
  sides?: number | Color | ImageSource
  /** Shades the land like a `MeshStandardMaterial`, and lets it cast and receive shadows. @default false */
  lit?: boolean | LitOptions
  /** Makes the backdrop a layer of its own at this z, so that things can stand between it and the land. @default the back face */
  backdropZ?: number
  /** Whether the scene's fog reaches the land. @default as `lit` */
  fog?: boolean
  /** Whether the renderer's tone mapping does. @default as `lit` */
  toneMapped?: boolean
  /** Whether the land writes depth. @default when lit, extruded or seen at an angle */
  depthWrite?: boolean
  /** `'nearest'` keeps pixel art and its craters crisp. @default linear */
  filter?: 'linear' | 'nearest'
  /** `true` draws outlines, chunks and triangles. A layer's name shows that layer alone. @default false */
  debug?: boolean | 'art' | 'holes' | 'outlines'
  /** Once a level, when its colliders exist. */
  onReady?: (handle: Handle) => void
}

/** All of them but the listeners, whose arguments depend on who draws. */
export type AnySceneOptions = Omit<SceneOptions<object, unknown, unknown>, 'onDebris' | 'onReady'>
