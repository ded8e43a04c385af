import type { Change } from '../../core/edit/change.js'
import type { DebrisRemoval } from '../debris/Debris.js'
import type { DebrisOptions } from '../level/options.js'
import type { DiscoveredSquare } from '../visits/DiscoveredSquare.js'

/** The options of every terrain, with React or without. The same ones give the same coordinates and bodies. */
export interface LandOptions<Debris> {
  /** In world units. The height follows the map. @default by `pixelsPerUnit` */
  width?: number
  /** Sets the scale in place of `width`, as an endless map needs. @default 32 */
  pixelsPerUnit?: number
  /** The colliders' thickness along z, in world units. @default 2 */
  depth?: number
  /** With `false`, or outside `<Physics>`, there are none, and land that comes loose turns to dust. @default trimesh */
  colliders?: 'trimesh' | 'polyline' | false
  /** Adds the inside of the land as a sensor, for bodies in `groups.projectile`. @default false */
  interior?: boolean
  /** Use `'kinematicPosition'` for a terrain that moves, so that it carries bodies along. @default fixed */
  type?: 'fixed' | 'kinematicPosition'
  /** For materials with none of their own. @default 0.5 */
  friction?: number
  /** For materials with none of their own. @default 0 */
  restitution?: number
  /** Rapier's, for the surface and the debris. @default meets everything */
  collisionGroups?: number
  /** What becomes of land that `islands="detach"` lets fall. */
  debris?: DebrisOptions
  /** Frames, or steps where nothing is drawn, between updates of the picture and the colliders. With `'manual'`, call `flush`. @default 1 */
  flushEvery?: number | 'manual'
  /** Names the terrain for `explode`. In React, also for `useTerrain`, and its `rigidBodyObject` in events. */
  name?: string
  /** Each change, at once. It is in map pixels. */
  onChange?: (change: Change) => void
  /** Each piece of land that becomes a body. */
  onDebris?: (debris: Debris) => void
  /** Each piece that `onDebris` has reported, when it goes. */
  onDebrisRemove?: (removal: DebrisRemoval) => void
  /** Once for each 512 px square of the map, when a camera or a body first comes near it. */
  onDiscover?: (square: DiscoveredSquare) => void
}
